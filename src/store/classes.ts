import { randomInt } from "node:crypto";
import { CLASS_CODE_LENGTH, makeCode } from "../classroom/codes.ts";
import type { ClassEvent } from "../classroom/evolve.ts";
import type { HouseRules } from "../games/target-100/house-rules.ts";
import { newId } from "./ids.ts";
import type { ClassRow, Db } from "./schema.ts";
import type { Notify } from "./store.ts";

const LIFETIME_MS = 30 * 86_400_000;

/**
 * SQLite zeroes a deleted row, but not the copies left where it once moved the row between pages. It never moves what
 * overflows a page, so an event with a name in it starts with a page of spaces, and erasing it leaves no copy.
 */
const PAGE = " ".repeat(4096);
const NAMING: readonly ClassEvent["type"][] = ["joined", "enrolled", "labelled", "readmitted", "restated"];

export function findClassByKeys(
  db: Db,
  keys: { teacher_key: string; owner_key: string },
): Promise<ClassRow | undefined> {
  return db
    .selectFrom("classes")
    .selectAll()
    .where((eb) => eb.and(keys))
    .executeTakeFirst();
}

export async function createClass(
  db: Db,
  rules: HouseRules,
  keys: Pick<ClassRow, "teacher_key" | "owner_key">,
  now: number,
): Promise<ClassRow> {
  for (;;) {
    const row = {
      id: newId(),
      code: makeCode(CLASS_CODE_LENGTH, () => randomInt(2 ** 32)),
      ...keys,
      name: null,
      rules: JSON.stringify(rules),
      size: 0,
      created_at: now,
      expires_at: now + LIFETIME_MS,
    };
    const made = db
      .insertInto("classes")
      .values(row)
      .onConflict((conflict) => conflict.doNothing());
    if (await made.returning("id").executeTakeFirst()) return row;
  }
}

export function findClass(db: Db, by: "id" | "code", value: string, now: number): Promise<ClassRow | undefined> {
  return db.selectFrom("classes").selectAll().where(by, "=", value).where("expires_at", ">", now).executeTakeFirst();
}

export async function updateClass(transaction: Db, id: string, changes: Partial<ClassRow>): Promise<void> {
  await transaction.updateTable("classes").set(changes).where("id", "=", id).execute();
}

export async function readClassEvents(db: Db, id: string, afterSeq: number): Promise<ClassEvent[]> {
  const events = db.selectFrom("class_events").select("data").where("class_id", "=", id).where("seq", ">", afterSeq);
  return (await events.orderBy("seq").execute()).map(({ data }) => JSON.parse(data) as ClassEvent);
}

/** Makes writers to one class take turns, on every server. Undefined if the class is gone. */
export async function lockClass(transaction: Db, id: string): Promise<ClassRow | undefined> {
  const locked = transaction.updateTable("classes").set((row) => ({ rules: row.ref("rules") }));
  return locked.where("id", "=", id).returningAll().executeTakeFirst();
}

export async function appendClassEvent(transaction: Db, id: string, seq: number, event: ClassEvent): Promise<void> {
  if (event.type === "restated") await transaction.deleteFrom("class_events").where("class_id", "=", id).execute();
  await transaction
    .insertInto("class_events")
    .values({ class_id: id, seq, data: (NAMING.includes(event.type) ? PAGE : "") + JSON.stringify(event) })
    .execute();
}

export async function deleteClass(transaction: Db, id: string, notify: Notify): Promise<void> {
  await transaction.deleteFrom("classes").where("id", "=", id).execute();
  for (const table of ["class_events", "class_lessons", "class_work"] as const)
    await transaction.deleteFrom(table).where("class_id", "=", id).execute();
  notify({ kind: "class", id, erased: true });
}

export async function deleteExpiredClasses(transaction: Db, now: number, notify: Notify): Promise<void> {
  const expired = await transaction
    .selectFrom("classes")
    .select("id")
    .where("expires_at", "<=", now)
    .limit(100)
    .execute();
  for (const { id } of expired) await deleteClass(transaction, id, notify);
  await transaction.deleteFrom("teachers").where("expires_at", "<=", now).execute();
}

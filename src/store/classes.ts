import { randomInt } from "node:crypto";
import type { ClassEvent } from "../classroom/evolve.ts";
import type { HouseRules } from "../games/target-100/house-rules.ts";
import { newId } from "./ids.ts";
import type { ClassRow, Db } from "./schema.ts";
import type { Notify } from "./store.ts";

const LIFETIME_MS = 30 * 86_400_000;

/** No vowels, so that no code is a word, and nothing that a child could take for something else. */
const CODE_LETTERS = "BCDFGHJKMNPQRTVWXY34679";
const CODE_LENGTH = 6;

export async function createClass(db: Db, rules: HouseRules, teacherKey: string, now: number): Promise<ClassRow> {
  for (;;) {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
    const row = {
      id: newId(),
      code,
      teacher_key: teacherKey,
      rules: JSON.stringify(rules),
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

export async function readClassEvents(db: Db, id: string, afterSeq: number): Promise<ClassEvent[]> {
  const events = db.selectFrom("class_events").select("data").where("class_id", "=", id).where("seq", ">", afterSeq);
  return (await events.orderBy("seq").execute()).map(({ data }) => JSON.parse(data) as ClassEvent);
}

/** Makes writers to one class take turns, on every server. False if the class is gone. */
export async function lockClass(transaction: Db, id: string): Promise<boolean> {
  const locked = transaction.updateTable("classes").set((row) => ({ rules: row.ref("rules") }));
  return (await locked.where("id", "=", id).returning("id").execute()).length > 0;
}

export async function appendClassEvent(transaction: Db, id: string, seq: number, event: ClassEvent): Promise<void> {
  await transaction
    .insertInto("class_events")
    .values({ class_id: id, seq, data: JSON.stringify(event) })
    .execute();
}

export async function deleteClass(transaction: Db, id: string, notify: Notify): Promise<void> {
  await transaction.deleteFrom("classes").where("id", "=", id).execute();
  await transaction.deleteFrom("class_events").where("class_id", "=", id).execute();
  notify({ kind: "class", id });
}

export async function deleteExpiredClasses(transaction: Db, now: number, notify: Notify): Promise<void> {
  const expired = await transaction
    .selectFrom("classes")
    .select("id")
    .where("expires_at", "<=", now)
    .limit(100)
    .execute();
  for (const { id } of expired) await deleteClass(transaction, id, notify);
}

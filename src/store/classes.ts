import { randomInt } from "node:crypto";
import { CLASS_CODE_LENGTH, makeCode } from "../classroom/codes.ts";
import type { ClassEvent, StoredEvent } from "../classroom/events.ts";
import { DAY_MS } from "../core/days.ts";
import type { HouseRules } from "../games/target-100/house-rules.ts";
import { NEW_CLASS_DAYS } from "../people/lifetimes.ts";
import { newId } from "./ids.ts";
import type { ClassRow, Db } from "./schema.ts";

const LIFETIME_MS = NEW_CLASS_DAYS * DAY_MS;

/** The keys of an event that can name a child. Their values are stored apart, where erasing them leaves no copy. */
const NAMING_KEYS = ["name", "label"];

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
      colleague_keys: "",
      name: null,
      rules: JSON.stringify(rules),
      size: 0,
      stored: 0,
      revision: 0,
      marked: "",
      created_at: now,
      expires_at: now + LIFETIME_MS,
      last_day: null,
      zone: null,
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

export async function readClassEvents(db: Db, id: string, afterSeq: number, limit?: number): Promise<StoredEvent[]> {
  const events = db
    .selectFrom("class_events as event")
    .leftJoin("class_names as named", (join) =>
      join.onRef("named.class_id", "=", "event.class_id").onRef("named.seq", "=", "event.seq"),
    )
    .select(["data", "names"])
    .where("event.class_id", "=", id)
    .where("event.seq", ">", afterSeq)
    .orderBy("event.seq");
  const rows = await (limit ? events.limit(limit) : events).execute();
  return rows.map(({ data, names }) => {
    if (names === null) return JSON.parse(data);
    const list: string[] = JSON.parse(names);
    return JSON.parse(data, (key, value) => (NAMING_KEYS.includes(key) ? list[value] : value));
  });
}

/** Makes writers to one class take turns, on every server. Undefined if the class is gone. */
export async function lockClass(transaction: Db, id: string, now: number): Promise<ClassRow | undefined> {
  const locked = transaction.updateTable("classes").set((row) => ({ rules: row.ref("rules") }));
  return locked.where("id", "=", id).where("expires_at", ">", now).returningAll().executeTakeFirst();
}

export async function hasClassEvent(db: Db, id: string, seq: number): Promise<boolean> {
  const event = db.selectFrom("class_events").select("seq").where("class_id", "=", id).where("seq", "=", seq);
  return (await event.executeTakeFirst()) !== undefined;
}

/** A snapshot takes the place of every event up to its own `seq`. */
export async function appendClassEvent(transaction: Db, id: string, seq: number, event: ClassEvent): Promise<void> {
  if (event.type === "restated")
    for (const table of ["class_events", "class_names"] as const)
      await transaction.deleteFrom(table).where("class_id", "=", id).where("seq", "<=", seq).execute();
  const names: string[] = [];
  const data = JSON.stringify(event, (key, value) =>
    NAMING_KEYS.includes(key) && value !== undefined ? names.push(value) - 1 : value,
  );
  await transaction.insertInto("class_events").values({ class_id: id, seq, data }).execute();
  if (names.length > 0)
    await transaction
      .insertInto("class_names")
      .values({ class_id: id, seq, names: JSON.stringify(names) })
      .execute();
}

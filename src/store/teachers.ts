// A teacher is only a key, and the classes that name it.

import { DAY_MS } from "../core/days.ts";
import { TEACHER_INVITATION_DAYS, TEACHERS_KEY_DAYS } from "../people/lifetimes.ts";
import { moveColleague } from "./colleagues.ts";
import type { ClassRow, Db } from "./schema.ts";
import type { Notify } from "./store.ts";

const LIFETIME_MS = TEACHERS_KEY_DAYS * DAY_MS;
const MAX_LISTED = 200;

export async function addTeacher(transaction: Db, key: string, now: number): Promise<void> {
  await transaction
    .insertInto("teachers")
    .values({ key_hash: key, expires_at: now + LIFETIME_MS })
    .execute();
}

/** False for a key that is not known. Otherwise nobody can replace it until the transaction ends. */
export async function renewTeacher(transaction: Db, key: string, now: number): Promise<boolean> {
  const renewed = transaction.updateTable("teachers").set({ expires_at: now + LIFETIME_MS });
  return (await renewed.where("key_hash", "=", key).returning("key_hash").execute()).length > 0;
}

async function handOver(transaction: Db, old: string, key: string, notify: Notify): Promise<void> {
  const waiting = transaction.updateTable("key_recoveries").set({ expires_at: 0 }).where("used_at", "is", null);
  await waiting.where("key_hash", "=", old).execute();
  for (const table of ["teacher_invitations", "key_recoveries"] as const)
    await transaction.updateTable(table).set({ key_hash: key }).where("key_hash", "=", old).execute();
  // Whoever had the old key may have let themselves in as a colleague, so those go too. The rows are locked first.
  const hers = transaction.updateTable("classes").where("owner_key", "=", old);
  await hers.set({ teacher_key: "", colleague_keys: "" }).execute();
  const ids = transaction.selectFrom("classes").select("id").where("owner_key", "=", old);
  await transaction.deleteFrom("class_colleagues").where("class_id", "in", ids).execute();
  for (const { id } of await hers.set({ owner_key: key }).returning("id").execute()) notify({ kind: "class", id });
}

/** Every older way into her classes stops working. */
export async function replaceTeachersKey(transaction: Db, old: string, key: string, notify: Notify): Promise<void> {
  await transaction.updateTable("teachers").set({ key_hash: key }).where("key_hash", "=", old).execute();
  await handOver(transaction, old, key, notify);
  await moveColleague(transaction, old, key, notify);
}

/**
 * The same, where `key` is already a teacher's. The host decides that, and other teachers would not see it, so her
 * places in their classes end.
 */
export async function mergeTeachers(transaction: Db, old: string, key: string, notify: Notify): Promise<void> {
  await transaction.deleteFrom("teachers").where("key_hash", "=", old).execute();
  await handOver(transaction, old, key, notify);
  await moveColleague(transaction, old, null, notify);
}

/** Invitations, recoveries and places as a colleague go with their key. An invitation that nobody used is listed for as long again. */
export async function forgetExpiredTeachers(transaction: Db, now: number, notify: Notify): Promise<void> {
  const expired = transaction.selectFrom("teachers").select("key_hash").where("expires_at", "<=", now);
  for (const table of ["teacher_invitations", "key_recoveries"] as const)
    await transaction.deleteFrom(table).where("key_hash", "in", expired).execute();
  const places = transaction.selectFrom("class_colleagues").select("key_hash").where("key_hash", "is not", null);
  for (const { key_hash } of await expired.where("key_hash", "in", places).execute())
    await moveColleague(transaction, key_hash, null, notify);
  await transaction.deleteFrom("teachers").where("expires_at", "<=", now).execute();
  const unused = transaction.deleteFrom("teacher_invitations").where("key_hash", "is", null);
  await unused.where("expires_at", "<=", now - TEACHER_INVITATION_DAYS * DAY_MS).execute();
}

/** Her own, and those that she is let into. Those that are kept longest come first. */
export function classesOf(db: Db, keys: readonly string[], now: number): Promise<ClassRow[]> {
  const ids = db
    .selectFrom("classes")
    .select("id")
    .where("owner_key", "in", keys)
    .unionAll(db.selectFrom("class_colleagues").select("class_id as id").where("key_hash", "in", keys));
  const hers = db.selectFrom("classes").selectAll().where("id", "in", ids).where("expires_at", ">", now);
  return hers.orderBy("expires_at", "desc").limit(MAX_LISTED).execute();
}

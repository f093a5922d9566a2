// A teacher is only a key, and the classes that name it.
import { TEACHER_INVITATION_DAYS, TEACHERS_KEY_DAYS } from "../people/lifetimes.ts";
import type { ClassRow, Db } from "./schema.ts";
import type { Notify } from "./store.ts";

const DAY_MS = 86_400_000;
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
  const changed = transaction.updateTable("classes").set({ owner_key: key, teacher_key: "" });
  for (const { id } of await changed.where("owner_key", "=", old).returning("id").execute())
    notify({ kind: "class", id });
}

/** Every older way into her classes stops working. */
export async function replaceTeachersKey(transaction: Db, old: string, key: string, notify: Notify): Promise<void> {
  await transaction.updateTable("teachers").set({ key_hash: key }).where("key_hash", "=", old).execute();
  await handOver(transaction, old, key, notify);
}

/** The same, where `key` is already a teacher's. */
export async function mergeTeachers(transaction: Db, old: string, key: string, notify: Notify): Promise<void> {
  await transaction.deleteFrom("teachers").where("key_hash", "=", old).execute();
  await handOver(transaction, old, key, notify);
}

/** Invitations and recoveries go with their key. An invitation that nobody used is listed for as long again. */
export async function forgetExpiredTeachers(transaction: Db, now: number): Promise<void> {
  const expired = transaction.selectFrom("teachers").select("key_hash").where("expires_at", "<=", now);
  for (const table of ["teacher_invitations", "key_recoveries"] as const)
    await transaction.deleteFrom(table).where("key_hash", "in", expired).execute();
  await transaction.deleteFrom("teachers").where("expires_at", "<=", now).execute();
  const unused = transaction.deleteFrom("teacher_invitations").where("key_hash", "is", null);
  await unused.where("expires_at", "<=", now - TEACHER_INVITATION_DAYS * DAY_MS).execute();
}

/** Those that are kept longest come first. */
export function classesOf(db: Db, keys: readonly string[], now: number): Promise<ClassRow[]> {
  const hers = db.selectFrom("classes").selectAll().where("owner_key", "in", keys).where("expires_at", ">", now);
  return hers.orderBy("expires_at", "desc").limit(MAX_LISTED).execute();
}

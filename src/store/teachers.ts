// A teacher is only a key, and the classes that name it.
import type { ClassRow, Db } from "./schema.ts";
import type { Notify } from "./store.ts";

/** Longer than any class is kept, so that a key outlasts the summer. */
const LIFETIME_MS = 400 * 86_400_000;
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

/** Every older way into her classes stops working. */
export async function replaceTeachersKey(transaction: Db, old: string, key: string, notify: Notify): Promise<void> {
  await transaction.updateTable("teachers").set({ key_hash: key }).where("key_hash", "=", old).execute();
  const changed = transaction.updateTable("classes").set({ owner_key: key, teacher_key: "" });
  for (const { id } of await changed.where("owner_key", "=", old).returning("id").execute())
    notify({ kind: "class", id });
}

/** Those that are kept longest come first. */
export function classesOf(db: Db, keys: readonly string[], now: number): Promise<ClassRow[]> {
  const hers = db.selectFrom("classes").selectAll().where("owner_key", "in", keys).where("expires_at", ">", now);
  return hers.orderBy("expires_at", "desc").limit(MAX_LISTED).execute();
}

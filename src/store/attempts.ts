import type { Db } from "./schema.ts";

/** Counts a try at guessing something, and returns how many there have been in this stretch of time. */
export async function countAttempt(db: Db, key: string, now: number, stretch: number): Promise<number> {
  await db.deleteFrom("attempts").where("key", "=", key).where("expires_at", "<=", now).execute();
  const { count } = await db
    .insertInto("attempts")
    .values({ key, count: 1, expires_at: now + stretch })
    .onConflict((conflict) => conflict.column("key").doUpdateSet((row) => ({ count: row("attempts.count", "+", 1) })))
    .returning("count")
    .executeTakeFirstOrThrow();
  return count;
}

export async function refundAttempt(db: Db, key: string): Promise<void> {
  await db
    .updateTable("attempts")
    .set((row) => ({ count: row("count", "-", 1) }))
    .where("key", "=", key)
    .execute();
}

export async function forgetAttempts(db: Db, keys: readonly string[]): Promise<void> {
  await db.deleteFrom("attempts").where("key", "in", keys).execute();
}

export async function forgetOldAttempts(db: Db, now: number): Promise<void> {
  await db.deleteFrom("attempts").where("expires_at", "<=", now).execute();
}

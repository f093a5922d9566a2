// Counters that expire, shared by all servers. They are kept in the table `attempts`.
import type { Db } from "./schema.ts";

/** Counts one more, such as a guess at a password, and returns the count in this stretch of time. */
export async function countUp(db: Db, key: string, now: number, stretch: number): Promise<number> {
  await db.deleteFrom("attempts").where("key", "=", key).where("expires_at", "<=", now).execute();
  const { count } = await db
    .insertInto("attempts")
    .values({ key, count: 1, expires_at: now + stretch })
    .onConflict((conflict) => conflict.column("key").doUpdateSet((row) => ({ count: row("attempts.count", "+", 1) })))
    .returning("count")
    .executeTakeFirstOrThrow();
  return count;
}

export async function countDown(db: Db, key: string): Promise<void> {
  await db
    .updateTable("attempts")
    .set((row) => ({ count: row("count", "-", 1) }))
    .where("key", "=", key)
    .execute();
}

export async function resetCounters(db: Db, keys: readonly string[]): Promise<void> {
  await db.deleteFrom("attempts").where("key", "in", keys).execute();
}

/** No stretch is this long, so one that ends further off was counted by a clock that was wrong. */
const LONGEST_STRETCH_MS = 30 * 60_000;

export async function forgetOldCounters(db: Db, now: number): Promise<void> {
  await db
    .deleteFrom("attempts")
    .where(({ or, eb }) => or([eb("expires_at", "<=", now), eb("expires_at", ">", now + LONGEST_STRETCH_MS)]))
    .execute();
}

// Where players' notices go, and who needs none because they are looking.
import type { Db, Schema } from "./schema.ts";

export type SubscriptionRow = Schema["subscriptions"];

const DEVICES_A_PLAYER = 10;

/** One browser has one, so it passes to whoever signs in there. A player's oldest makes room. */
export async function saveSubscription(transaction: Db, row: SubscriptionRow): Promise<void> {
  await transaction
    .insertInto("subscriptions")
    .values(row)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
  const all = await subscriptionsOf(transaction, [row.player_id]);
  for (const { id } of all.slice(DEVICES_A_PLAYER)) await dropSubscription(transaction, id);
}

/** Newest first. */
export function subscriptionsOf(db: Db, players: readonly string[]): Promise<SubscriptionRow[]> {
  return db.selectFrom("subscriptions").selectAll().where("player_id", "in", players).orderBy("at", "desc").execute();
}

export function findSubscription(db: Db, id: string): Promise<SubscriptionRow | undefined> {
  return db.selectFrom("subscriptions").selectAll().where("id", "=", id).executeTakeFirst();
}

export async function dropSubscription(db: Db, id: string): Promise<void> {
  await db.deleteFrom("subscriptions").where("id", "=", id).execute();
}

export async function subscribers(db: Db): Promise<string[]> {
  return (await db.selectFrom("subscriptions").select("player_id").distinct().execute()).map(
    ({ player_id }) => player_id,
  );
}

export async function saveLooks(db: Db, looks: readonly Schema["looks"][]): Promise<void> {
  for (let from = 0; from < looks.length; from += 1000)
    await db
      .insertInto("looks")
      .values(looks.slice(from, from + 1000))
      .onConflict((conflict) => conflict.column("id").doUpdateSet(({ ref }) => ({ until: ref("excluded.until") })))
      .execute();
}

export async function endLook(db: Db, id: string): Promise<void> {
  await db.deleteFrom("looks").where("id", "=", id).execute();
}

/** A server that was killed leaves its own, and a wrong clock leaves some far ahead. */
export async function forgetOldLooks(db: Db, now: number, longest: number): Promise<void> {
  await db
    .deleteFrom("looks")
    .where(({ or, eb }) => or([eb("until", "<=", now), eb("until", ">", now + 2 * longest)]))
    .execute();
}

export async function isLooking(db: Db, table: string, player: string, now: number): Promise<boolean> {
  const looks = db.selectFrom("looks").select("id").where("player_id", "=", player).where("table_id", "=", table);
  return (await looks.where("until", ">", now).executeTakeFirst()) !== undefined;
}

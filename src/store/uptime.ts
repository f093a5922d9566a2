import type { Outage } from "../table/commands.ts";
import type { Db } from "./schema.ts";

export const HEARTBEAT_MS = 5000;

/** Every clock is far shorter, but each outage within it must count. */
const OUTAGES_KEPT_MS = 400 * 86_400_000;

/** Notes that a server is alive. A silence longer than `tolerance` since any last did is an outage. */
export async function heartbeat(transaction: Db, now: number, tolerance: number): Promise<void> {
  const alive = transaction.updateTable("settings").where("key", "=", "alive-at");
  // Writing the row first makes servers that wake together take turns.
  const last = Number((await alive.set({ key: "alive-at" }).returning("value").executeTakeFirstOrThrow()).value);
  if (now <= last) return;
  await alive.set({ value: String(now) }).execute();
  if (last === 0 || now - last <= tolerance) return;
  await transaction.insertInto("outages").values({ start: last, end: now }).execute();
  await transaction
    .deleteFrom("outages")
    .where("start", "<", last - OUTAGES_KEPT_MS)
    .execute();
}

export function readOutages(db: Db): Promise<Outage[]> {
  return db.selectFrom("outages").selectAll().orderBy("start").execute();
}

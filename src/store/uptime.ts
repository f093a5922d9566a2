import { DAY_MS } from "../core/days.ts";
import { CLOCK_SLACK_MS } from "../table/clock.ts";
import type { Outage } from "../table/commands.ts";
import type { Db } from "./schema.ts";

export const HEARTBEAT_MS = 5000;
/** Every clock is far shorter, but each outage within it must count. */
const OUTAGES_KEPT_MS = 400 * DAY_MS;

/**
 * Notes that a server is alive, and returns when any last did. A silence longer than `tolerance` is an outage, and so
 * is a clock's jump forward. After a jump back, the outages that have yet to happen are struck out.
 */
export async function heartbeat(transaction: Db, now: number, tolerance: number): Promise<number> {
  const alive = transaction.updateTable("settings").where("key", "=", "alive-at");
  // Writing the row first makes servers that wake together take turns.
  const last = Number((await alive.set({ key: "alive-at" }).returning("value").executeTakeFirstOrThrow()).value);
  const setBack = last > now + CLOCK_SLACK_MS;
  // It changes at every beat, which is how a restore knows that the database is in use.
  await alive.set({ value: String(setBack ? now : Math.max(now, last + 1)) }).execute();
  if (setBack) {
    await transaction.deleteFrom("outages").where("start", ">=", now).execute();
    await transaction.updateTable("outages").set({ end: now }).where("end", ">", now).execute();
  } else if (last !== 0 && now - last > tolerance) {
    await transaction.insertInto("outages").values({ start: last, end: now }).execute();
    await transaction
      .deleteFrom("outages")
      .where("start", "<", last - OUTAGES_KEPT_MS)
      .execute();
  }
  return last;
}

export function readOutages(db: Db): Promise<Outage[]> {
  return db.selectFrom("outages").selectAll().orderBy("start").execute();
}

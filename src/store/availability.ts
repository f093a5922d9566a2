// Who is away, and who wants to hear of a table that needs a player.

import { DAY_MS } from "../core/days.ts";
import type { Holiday } from "../people/holidays.ts";
import type { Db, Schema } from "./schema.ts";
import type { SubscriptionRow } from "./subscriptions.ts";

/** An older holiday bears on no allowance and no clock. */
const REMEMBERED_MS = 430 * DAY_MS;
const DEVICES_TOLD = 500;

/** By player, in order: everyone's, or one player's. */
export async function readHolidays(db: Db, player?: string): Promise<Map<string, Holiday[]>> {
  const all = db.selectFrom("holidays").selectAll().orderBy("starts_at");
  const holidays = new Map<string, Holiday[]>();
  for (const row of await (player ? all.where("player_id", "=", player) : all).execute()) {
    const holiday = { start: row.starts_at, end: row.ends_at, lastDay: row.last_day };
    holidays.set(row.player_id, [...(holidays.get(row.player_id) ?? []), holiday]);
  }
  return holidays;
}

/** Puts `holiday`, or nothing, in place of the one under way. The player's deadlines are then looked at again. */
export async function replaceHoliday(
  transaction: Db,
  player: string,
  holiday: Holiday | null,
  now: number,
): Promise<void> {
  await transaction
    .deleteFrom("holidays")
    .where("player_id", "=", player)
    .where((eb) => eb("ends_at", ">", now).or("ends_at", "<", now - REMEMBERED_MS))
    .execute();
  if (holiday) {
    const row: Schema["holidays"] = {
      player_id: player,
      starts_at: holiday.start,
      ends_at: holiday.end,
      last_day: holiday.lastDay,
    };
    await transaction.insertInto("holidays").values(row).execute();
  }
  const theirs = transaction
    .selectFrom("seats")
    .select("table_id")
    .where("player_id", "=", player)
    .where("status", "in", ["open", "playing"]);
  await transaction
    .updateTable("tables")
    .set({ due_at: now })
    .where("id", "in", theirs)
    .where("due_at", ">", now)
    .execute();
}

export async function isSeeking(db: Db, player: string): Promise<boolean> {
  return (await db.selectFrom("seekers").select("player_id").where("player_id", "=", player).execute()).length > 0;
}

export async function setSeeking(transaction: Db, player_id: string, on: boolean): Promise<void> {
  await transaction.deleteFrom("seekers").where("player_id", "=", player_id).execute();
  if (on) await transaction.insertInto("seekers").values({ player_id }).execute();
}

/** The newest, of members who can play. */
export function seekersDevices(db: Db): Promise<SubscriptionRow[]> {
  return db
    .selectFrom("seekers")
    .innerJoin("players", "players.id", "seekers.player_id")
    .innerJoin("subscriptions", "subscriptions.player_id", "seekers.player_id")
    .selectAll("subscriptions")
    .where("suspended", "=", 0)
    .orderBy("subscriptions.at", "desc")
    .limit(DEVICES_TOLD)
    .execute();
}

export async function eraseAvailability(transaction: Db, player: string): Promise<void> {
  for (const table of ["holidays", "seekers"] as const)
    await transaction.deleteFrom(table).where("player_id", "=", player).execute();
}

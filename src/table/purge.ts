import { ok } from "../core/result.ts";
import type { Command, Decision } from "./commands.ts";
import { unlessWaiting } from "./refusals.ts";
import { free } from "./seating.ts";
import { seatOf, type Table } from "./table.ts";

/** Before the start, a purged player's own table closes. Anyone else's goes on without them. */
export function purge(table: Table, { player, by, reason }: Command & { type: "purge" }): Decision {
  const refusal = unlessWaiting(table);
  if (refusal) return refusal;
  if (table.settings.by === player) return ok({ type: "declined", by, reason, purged: true });
  const seat = seatOf(table, player);
  if (seat !== -1) return ok({ type: "unseated", seat, purged: true });
  return free(table, { id: player, gm: false }, table.kept.indexOf(player));
}

import { DAY_SECONDS } from "../core/durations.ts";
import { sum } from "../core/lists.ts";
import { message } from "../core/message.ts";
import { fail, ok } from "../core/result.ts";
import { ROLL } from "../games/game.ts";
import type { Circumstances, Decision, Outage } from "./commands.ts";
import { isForced } from "./cuts.ts";
import { seatingTimeUp } from "./dropping.ts";
import { moveEvent, mustLand } from "./moves.ts";
import { wantsOneMore } from "./seating.ts";
import { awaitedSeat, botToMove, isWaiting, playerAt, type Table, toCut, UNFINISHED } from "./table.ts";

/** The seconds a turn that a table can have. */
export const CLOCKS = [60, DAY_SECONDS, 3 * DAY_SECONDS, 7 * DAY_SECONDS] as const;

export const MISSES_TO_FORFEIT = 3;

/** Servers' clocks may differ by this much. A time further ahead than this came from a clock that was wrong. */
export const CLOCK_SLACK_MS = 15_000;

/** For taking a seat at a tournament's table, where a turn is shorter. */
const LEAST_SEATING_SECONDS = 300;

/** A table that fills at once is not said to want a player. */
const WANTED_PAUSE_MS = 3000;

/** Time for the die to settle on people's screens, and for a round's result to be read. */
const BOT_PAUSE_MS = 1100;
const BOT_RESULT_PAUSE_MS = 3000;
const BOT_MOOT_PAUSE_MS = 300;

export function isSlowClock(seconds: number | null): boolean {
  return (seconds ?? 0) >= DAY_SECONDS;
}

export function isSlow(table: Table): boolean {
  return isSlowClock(table.settings.clock);
}

/** For a tournament's game that goes on when its players may have left, so that the clock does not play it out. */
export function withSlowClock(settings: Table["settings"]): Table["settings"] {
  return { ...settings, clock: Math.max(settings.clock ?? 0, DAY_SECONDS) };
}

/** Those whose holiday bears on a table: whoever is still in its game, or has yet to take a tournament's seat. */
export function expectedAt(table: Table): string[] {
  if (!isSlow(table) || !UNFINISHED.includes(table.status)) return [];
  const drawn = table.settings.tournament ? table.kept : [];
  return table.seats.flatMap((seat, index) =>
    seat?.absent || table.position.left[index] ? [] : (seat?.player ?? drawn[index] ?? []),
  );
}

/** Those whose holidays stop the table's clock. A final waits for all of its players to sit down. */
export function waitedOnAt(table: Table): string[] {
  if (table.settings.final && isWaiting(table)) return expectedAt(table);
  const player = isSlow(table) && playerAt(table, awaitedSeat(table));
  return player ? [player] : [];
}

/** A holiday ends at midnight, so a clock waits on after it: long enough for its warning to come once they are back. */
export function withGrace({ start, end }: Outage, { settings }: Table): Outage {
  return { start, end: end + Math.max((settings.clock ?? 0) / 4, DAY_SECONDS / 2) * 1000 };
}

export function seatingSeconds(clock: number): number {
  return Math.max(clock, LEAST_SEATING_SECONDS);
}

/** In order, with any that overlap made one. */
export function joined(outages: readonly Outage[]): Outage[] {
  const all: Outage[] = [];
  for (const { start, end } of [...outages].sort((a, b) => a.start - b.start)) {
    const last = all.at(-1);
    if (last && start <= last.end) all[all.length - 1] = { start: last.start, end: Math.max(end, last.end) };
    else all.push({ start, end });
  }
  return all;
}

/** `length` after `since`, put off by any downtime in between. Outages are in order and do not overlap. */
function after(since: number, length: number, outages: readonly Outage[]): number {
  let due = since + length;
  for (const { start, end } of outages) {
    if (end > since && start < due) due += end - Math.max(start, since);
  }
  return due;
}

/** When the awaited seat's time runs out, or a table that has not started expires. */
export function deadline(table: Table, outages: readonly Outage[]): number | null {
  if (isWaiting(table)) {
    if (table.settings.tournament)
      return after(table.turn.since, seatingSeconds(table.settings.clock ?? 0) * 1000, outages);
    const days = table.settings.clock === null || isSlow(table) ? 7 : 1;
    return after(table.updatedAt, days * DAY_SECONDS * 1000, outages);
  }
  if (table.settings.clock === null || table.status !== "playing" || table.paused) return null;
  return botToMove(table) ? null : after(table.turn.since, table.turn.timeLeft, outages);
}

/** What is left on the clock, without the time for which it will not run. */
export function timeLeft(table: Table, now: number, outages: readonly Outage[]): number {
  const due = deadline(table, outages) ?? now;
  const stopped = sum(outages.map(({ start, end }) => Math.max(0, Math.min(end, due) - Math.max(start, now))));
  return Math.max(0, due - now - stopped);
}

/** When to tell those who are away: that a table wants a player, or that a quarter of a slow wait is left. */
export function warningAt(table: Table, outages: readonly Outage[]): number | null {
  if (wantsOneMore(table)) return table.updatedAt + WANTED_PAUSE_MS;
  const isTimed = table.status === "playing" || table.settings.tournament !== undefined;
  const due = isSlow(table) && isTimed && !mustLand(table) ? deadline(table, outages) : null;
  return due === null ? null : due - (table.settings.clock ?? 0) * 250;
}

/** When the server must next act at the table. */
export function dueAt(table: Table, outages: readonly Outage[]): number | null {
  if (mustLand(table)) return table.updatedAt;
  if (!botToMove(table)) return deadline(table, outages);
  if (table.game.isMoot?.(table.position)) return table.updatedAt + BOT_MOOT_PAUSE_MS;
  return table.updatedAt + (table.roundJustEnded ? BOT_RESULT_PAUSE_MS : BOT_PAUSE_MS);
}

/** Starts the wait again at a table that last changed in the future, where it would otherwise not begin until then. */
export function retime(table: Table, now: number): Decision {
  return Math.max(table.updatedAt, table.turn.since) > now + CLOCK_SLACK_MS
    ? ok({ type: "retimed" })
    : fail("not-due", message("table.times-right"));
}

export function timeUp(table: Table, circumstances: Circumstances): Decision {
  const due = deadline(table, circumstances.outages);
  if (due === null || circumstances.now < due) return fail("not-due", message("table.time-left"));
  const seat = awaitedSeat(table);
  if (seat === null) return table.settings.tournament ? seatingTimeUp(table) : ok({ type: "expired" });
  if ((table.seats[seat]?.missed ?? 0) + 1 >= MISSES_TO_FORFEIT) return ok({ type: "timed-out", seat });
  if (seat === toCut(table)) return ok({ type: "cut-missed", seat });
  const move = isForced(table) ? ROLL : table.game.cautious(table.position);
  return ok({ ...moveEvent(table, move, circumstances), auto: true });
}

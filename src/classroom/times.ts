import { HOUR_MS } from "../core/durations.ts";
// When a round was played, closely enough to put its chances in order with those of other work.

/** The turn at which it began, and each at which it was taken up again. Earlier releases stored none. */
export type Times = readonly (readonly [turn: number, time: number])[];

const BREAK_MS = HOUR_MS;

export function isBreakBetween(earlier: number, later: number): boolean {
  return later - earlier > BREAK_MS;
}

export function needsTime(times: Times | undefined, now: number): boolean {
  const last = times?.at(-1);
  return !last || isBreakBetween(last[1], now);
}

export function timeAt(times: Times | undefined, turn: number): number | null {
  return times?.findLast(([from]) => from <= turn)?.[1] ?? null;
}

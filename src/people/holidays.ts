// A member's time away, during which their slow clocks wait.

import { DAY_MS } from "../core/days.ts";
import { range } from "../core/lists.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";

/** In each calendar year, by UTC. */
export const HOLIDAY_DAYS = 30;

/** One that is called off this soon was a slip, and neither costs nor gives any time. */
export const SLIP_MS = 10 * 60_000;

export interface Holiday {
  readonly start: number;
  readonly end: number;
  /** As it was picked from a calendar. */
  readonly lastDay: string | null;
}

const yearOf = (time: number): number => new Date(time).getUTCFullYear();

/** Each day that is begun counts whole, so stopping the clock every night costs a day each time. */
function daysTaken(holidays: readonly Holiday[], year: number): number {
  const days = holidays.flatMap(({ start, end }) =>
    range(Math.ceil((end - start) / DAY_MS)).map((day) => start + day * DAY_MS),
  );
  return days.filter((day) => yearOf(day) === year).length;
}

export function daysLeft(holidays: readonly Holiday[], now: number): number {
  return Math.max(0, HOLIDAY_DAYS - daysTaken(holidays, yearOf(now)));
}

export function holidayAt(holidays: readonly Holiday[], now: number): Holiday | undefined {
  return holidays.find(({ end }) => end > now);
}

/** Begins one now, or moves the end of the one under way. */
export function planHoliday(
  holidays: readonly Holiday[],
  now: number,
  end: number,
  lastDay: string | null,
): Result<Holiday> {
  if (end <= now) return fail("bad-input", message("holiday.past"));
  const current = holidayAt(holidays, now);
  const planned = { start: Math.min(now, current?.start ?? now), end, lastDay };
  const others = holidays.filter((holiday) => holiday !== current);
  const fits = (until: number): boolean =>
    [yearOf(planned.start), yearOf(until)].every(
      (year) => daysTaken([...others, { ...planned, end: until }], year) <= HOLIDAY_DAYS,
    );
  const longest = range(2 * HOLIDAY_DAYS + 1).findLast((days) => fits(planned.start + days * DAY_MS)) ?? 0;
  const asked = Math.ceil((end - planned.start) / DAY_MS);
  return asked <= longest ? ok(planned) : fail("holiday-too-long", message("holiday.too-long", { asked, longest }));
}

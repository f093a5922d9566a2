// Days that someone has picked from a calendar, written as 2027-01-05. Such a day is the same for every reader.
import { dateOf, dayOf } from "./days.ts";
import { HOUR_MS } from "./durations.ts";
import { range } from "./lists.ts";

/** Every zone's midnight falls on one. */
const QUARTER_MS = HOUR_MS / 4;

/** Writes the day that a moment falls on. Swedish writes it as ISO 8601 does. */
export function daysIn(zone: string): (time: number) => string {
  return new Intl.DateTimeFormat("sv-SE", { timeZone: zone }).format;
}

/** The first and last millisecond of a day. Undefined for one that its zone skipped. */
export function spanOf(day: string, zone: string): { from: number; until: number } | undefined {
  const dayAt = daysIn(zone);
  const quarters = range(50 * 4)
    .map((quarter) => Date.parse(day) - 14 * HOUR_MS + quarter * QUARTER_MS)
    .filter((time) => dayAt(time) === day);
  const [from, last] = [quarters[0], quarters.at(-1)];
  return from === undefined || last === undefined ? undefined : { from, until: last + QUARTER_MS - 1 };
}

/**
 * For a moment that came with no day: the day that it begins, if it is midnight somewhere. Zones 24 hours apart share
 * their midnights, so it is right from UTC−10 to UTC+13:45.
 */
export function dayBegunAt(time: number): string | null {
  return time % QUARTER_MS === 0 ? new Date(time + 14 * HOUR_MS - 1).toISOString().slice(0, 10) : null;
}

/** Likewise, the day of which it is the last second. */
export function dayEndedAt(time: number): string | null {
  return dayBegunAt(Math.floor(time / 1000) * 1000 + 1000 - 24 * HOUR_MS);
}

/** A day since 1970, as 2027-03-09. */
export function dayInText(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}

/** The last whole day before `end` on this device's calendar, or its own day once that has come. */
export function lastDayBefore(end: Date, now: Date): string {
  return dayInText(dayOf(end) - Number(dayOf(end) > dayOf(now)));
}

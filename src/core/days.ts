export const DAY_MS = 86_400_000;

/** The date on this device's calendar, as days since 1970. Summer time and time zones do not shift it. */
export function dayOf(time: Date): number {
  return Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / DAY_MS;
}

/** Midnight in UTC, to be written in UTC. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** How many of `days` run without a gap up to today, or up to yesterday while today is still open. */
export function streakOf(days: readonly number[], today: number): number {
  const done = new Set(days);
  const last = done.has(today) ? today : today - 1;
  let length = 0;
  while (done.has(last - length)) length++;
  return length;
}

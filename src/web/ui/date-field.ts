import { dateOf, dayOf } from "../../core/days.ts";

/** As a date field holds it, so many days from `time`. */
export function dateField(time: Date, days = 0): string {
  return dateOf(dayOf(time) + days)
    .toISOString()
    .slice(0, 10);
}

/** The first moment of a date field's day, on this device's calendar. */
export function startOf(date: string): string {
  return new Date(`${date}T00:00:00`).toISOString();
}

export function endOf(date: string): string {
  return new Date(`${date}T23:59:59.999`).toISOString();
}

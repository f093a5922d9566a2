import { dayInText } from "../../core/calendar.ts";
import { dayOf } from "../../core/days.ts";
import { dayInWords } from "./text.tsx";

/** As a date field holds it, so many days from `time`. */
export function dateField(time: Date, days = 0): string {
  return dayInText(dayOf(time) + days);
}

export function deviceZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A date field's day, as a request gives it. */
export function dayHere(day: string): { day: string; zone: string } {
  return { day, zone: deviceZone() };
}

/** The day that was chosen. Where none was, the moment's date on this device's calendar. */
export function chosenDayInWords(day: string | null, time: string): string {
  return dayInWords(new Date(day ?? dateField(new Date(time))));
}

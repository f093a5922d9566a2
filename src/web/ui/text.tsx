import type { VNode } from "preact";
import { LANGUAGES } from "../../words/languages.ts";
import { language } from "./language.tsx";

export function fixed(value: number, digits: number): string {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false };
  return value.toLocaleString(language().locale, places);
}

/** An English page is also what those without a language get, so it writes dates as their device does. */
function dateLocale(): string | undefined {
  const { locale } = language();
  return locale === LANGUAGES.en.locale ? undefined : locale;
}

/** A day, given as its midnight in UTC. */
export function dayInWords(day: Date): string {
  return day.toLocaleDateString(dateLocale(), { dateStyle: "medium", timeZone: "UTC" });
}

/** The date of a moment, on this device's calendar. */
export function dateInWords(time: string | number): string {
  return new Date(time).toLocaleDateString(dateLocale(), { dateStyle: "medium" });
}

export function When({ time }: { time: string | number }): VNode {
  const date = new Date(time);
  return (
    <time dateTime={date.toISOString()}>
      {date.toLocaleString(dateLocale(), { dateStyle: "medium", timeStyle: "medium" })}
    </time>
  );
}

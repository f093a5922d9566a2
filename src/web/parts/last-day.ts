import { lastDayBefore } from "../../core/calendar.ts";
import { dateField } from "../ui/date-field.ts";
import { dayInWords } from "../ui/text.tsx";

export interface Lifetime {
  readonly lastDay?: string | null;
  readonly expiresAt: string;
}

/** Until one is chosen, a class ends at the hour at which it was made. */
export function lastDayOf({ lastDay, expiresAt }: Lifetime): string {
  return lastDay ?? lastDayBefore(new Date(expiresAt), new Date());
}

/** When homework is due, unless the teacher says otherwise. */
export function aWeekOn(facts: Lifetime): string {
  const [due = ""] = [dateField(new Date(), 7), lastDayOf(facts)].sort();
  return due;
}

export function lastDayInWords(facts: Lifetime): string {
  return dayInWords(new Date(lastDayOf(facts)));
}

import { dayOf } from "../../../../core/days.ts";
import { dateField } from "../../../ui/date-field.ts";

/** Until one is chosen, a class ends at the hour at which it was made. This is then its last whole day, or today. */
export function lastDayOf({ lastDay, expiresAt }: { lastDay: string | null; expiresAt: string }): string {
  const end = new Date(expiresAt);
  return lastDay ?? dateField(end, dayOf(end) > dayOf(new Date()) ? -1 : 0);
}

/** When homework is due, unless the teacher says otherwise. */
export function aWeekOn(facts: Parameters<typeof lastDayOf>[0]): string {
  const [due = ""] = [dateField(new Date(), 7), lastDayOf(facts)].sort();
  return due;
}

import type { VNode } from "preact";
import { to } from "../../../nav/addresses.ts";
import { type Lifetime, lastDayInWords, lastDayOf } from "../../../parts/last-day.ts";
import { linkTo } from "../../../parts/links.tsx";
import { dateField } from "../../../ui/date-field.ts";
import { rich } from "../../../ui/language.tsx";

/** So that a teacher who comes once a week is told twice. */
const WARNING_DAYS = 14;

/** Says that a class will soon be deleted, if it will. */
export function Ending({
  facts,
  onProjector,
}: {
  facts: Lifetime & { id: string };
  onProjector?: boolean;
}): VNode | null {
  if (lastDayOf(facts) >= dateField(new Date(), WARNING_DAYS)) return null;
  return (
    <p class="notice on-screen">
      {rich(
        "This class and its results will be deleted after {date}, unless it is kept longer at <link>its desk</link>.",
        {
          date: lastDayInWords(facts),
          // The desk is not for the class to see.
          link: onProjector ? (words) => <>{words}</> : linkTo(to("classDesk", facts)),
        },
      )}
    </p>
  );
}

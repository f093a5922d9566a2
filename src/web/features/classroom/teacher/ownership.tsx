import type { VNode } from "preact";
import type { ClassFacts } from "../../../../api/term.ts";
import { lastDayInWords } from "../../../parts/last-day.ts";
import { t } from "../../../ui/language.tsx";
import { Alert } from "../../../ui/states.tsx";
import { useFresh } from "../shared/connection.ts";
import { Colleagues, useColleagues } from "./colleagues.tsx";
import { Keeping } from "./keeping.tsx";

/** The part of the desk that is for the class's owner alone. A colleague is told why it is missing. */
export function Ownership({ facts, onSaved }: { facts: ClassFacts; onSaved(): void }): VNode {
  const { data, error, reload } = useColleagues(facts.id);
  useFresh(reload);
  if (!data) return <Alert message={error?.message} />;
  return data.isOwner ? (
    <>
      <Keeping facts={facts} onSaved={onSaved} />
      <Colleagues id={facts.id} colleagues={data.colleagues} reload={reload} />
    </>
  ) : (
    <p class="soft">
      {t("You are let into this class as a colleague. Its teacher keeps it until {date}.", {
        date: lastDayInWords(facts),
      })}
    </p>
  );
}

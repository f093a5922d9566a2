import "./chance-marks.css";
import type { VNode } from "preact";
import { range } from "../../core/lists.ts";
import { LATEST, standingOf } from "../../learning/mastery.ts";
import { Icon } from "../ui/icon.tsx";
import { t } from "../ui/language.tsx";

/** A skill's latest chances, oldest first, as a row of ten boxes to count by eye. */
export function ChanceMarks({ results }: { results: readonly boolean[] }): VNode {
  const latest = results.slice(-LATEST);
  const { right, chances } = standingOf(latest);
  return (
    <span class="chance-marks" role="img" aria-label={t("{right} out of {all}", { right, all: chances })}>
      {range(LATEST).map((index) => (
        <span key={index} data-right={latest[index]}>
          {index < chances && <Icon name={latest[index] ? "check" : "close"} />}
        </span>
      ))}
    </span>
  );
}

import type { VNode } from "preact";
import type { SharedView } from "../../../api/classes.ts";
import { at, counted, inWords } from "../../../core/lists.ts";
import { defaultMultiplier, pointsOf } from "../../../games/target-100/house-rules.ts";

export function splitInWords({ rules, splits, faces }: SharedView): string {
  const turn = splits.length - 1;
  const { counts, missing } = at(splits, turn);
  const chose = rules.multipliers.flatMap((by, index) =>
    at(counts, index) > 0 ? `${counted(at(counts, index), "pupil")} chose ${pointsOf(at(faces, turn), by)}` : [],
  );
  if (missing > 0) chose.push(`${counted(missing, "pupil")} made no choice`);
  return `${inWords(chose) || "0 pupils chose"}.`;
}

/** How the class took the last roll. */
export function SplitBars({ view: { rules, splits, faces } }: { view: SharedView }): VNode {
  const face = at(faces, splits.length - 1);
  const { counts, missing } = at(splits, splits.length - 1);
  const most = Math.max(1, ...counts);
  return (
    <>
      <ul class="split">
        {rules.multipliers.map((by, index) => (
          <li key={by} data-seat={index % 3}>
            <span>
              {face}×{by} = <b>{pointsOf(face, by)}</b>
            </span>
            <span>
              <i style={{ width: `${(at(counts, index) / most) * 80}%` }} /> <b>{counts[index]}</b>
              <span class="unseen"> chose this</span>
            </span>
          </li>
        ))}
      </ul>
      {missing > 0 && (
        <p class="soft">
          {counted(missing, "pupil")} made no choice, and got {pointsOf(face, defaultMultiplier(rules))}.
        </p>
      )}
    </>
  );
}

import type { VNode } from "preact";
import type { SharedView } from "../../../../api/classes.ts";
import { at } from "../../../../core/lists.ts";
import { defaultMultiplier, pointsOf } from "../../../../games/target-100/house-rules.ts";
import { rich, say, t } from "../../../ui/language.tsx";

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
            <span dir="ltr">
              {say(face)}×{say(by)} = <b>{say(pointsOf(face, by))}</b>
            </span>
            <span>
              <i style={{ width: `${(at(counts, index) / most) * 80}%` }} />{" "}
              {rich("<b>{count}</b><unseen> chose this</unseen>", {
                count: at(counts, index),
              })}
            </span>
          </li>
        ))}
      </ul>
      {missing > 0 && (
        <p class="soft">
          {t(
            "{missing, plural, one {# pupil made no choice, and got {points}.} other {# pupils made no choice, and got {points}.}}",
            { missing, points: pointsOf(face, defaultMultiplier(rules)) },
          )}
        </p>
      )}
    </>
  );
}

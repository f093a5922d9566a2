// Boards on paper, and their answers.
import "./boards.css";
import type { VNode } from "preact";
import { anyOf } from "../../../../core/message.ts";
import type { Hand } from "../../../../games/target-100/hand.ts";
import type { HouseRules } from "../../../../games/target-100/house-rules.ts";
import { CubeDie } from "../../../skins/target-100/cube-die.tsx";
import { say, t } from "../../../ui/language.tsx";

/** Each is given as the best hand that it allows. */
export function Boards({ rules, boards }: { rules: HouseRules; boards: readonly Hand[] }): VNode {
  return (
    <>
      <p>
        {t("Multiply each die by {multipliers}. Use every die, and don't go over!", {
          multipliers: anyOf(rules.multipliers),
        })}
      </p>
      <ol class="ringed paper-boards" dir="ltr">
        {boards.map(({ turns }, index) => (
          <li key={index}>
            <div>
              {turns.map(({ face }, die) => (
                <span key={die} role="img" aria-label={say(face)}>
                  <CubeDie face={face} />
                </span>
              ))}
              <b>=</b>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

export function BoardAnswers({ boards }: { boards: readonly Hand[] }): VNode {
  return (
    <>
      <p class="soft small">{t("No total is closer. Other choices may reach the same one.")}</p>
      <ol class="ringed answers" dir="ltr">
        {boards.map(({ turns, total }, index) => (
          <li key={index}>
            {turns.map(({ added }) => say(added)).join(" + ")} = <b>{say(total)}</b>
          </li>
        ))}
      </ol>
    </>
  );
}

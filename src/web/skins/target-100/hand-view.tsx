import type { VNode } from "preact";
import { range } from "../../../core/lists.ts";
import type { Hand } from "../../../games/target-100/hand.ts";
import { type HouseRules, plus } from "../../../games/target-100/house-rules.ts";
import { say, t } from "../../ui/language.tsx";
import { HundredSquare } from "./hundred-square.tsx";

interface Props {
  readonly rules: HouseRules;
  readonly hand: Hand;
  /** The roll that awaits this hand's choice. */
  readonly face: number | null;
}

function standingOf(rules: HouseRules, { total, bust, turns }: Hand): string {
  const room = plus(rules.target, -total);
  if (bust) return t("bust at {total}", { total });
  if (room === 0) return t("exactly!");
  return turns.length < rules.rolls ? t("{room} to go", { room }) : t("{room} short", { room });
}

export function HandView({ rules, hand, face }: Props): VNode {
  const { total, bust, turns } = hand;
  return (
    <>
      <p class="total" data-long={String(total).length > 3}>
        <span class="unseen">{t("Total:")} </span>
        {say(bust ? 0 : total)} <small class={bust ? "bad" : "soft"}>{standingOf(rules, hand)}</small>
      </p>
      <HundredSquare total={total} target={rules.target} />
      <ol class="slots turn-slots" data-many={rules.rolls > 6} aria-label={t("Turns")} translate={false}>
        {range(rules.rolls).map((index) => {
          const turn = turns[index];
          if (!turn) {
            const waiting = index === turns.length && face !== null;
            return (
              <li key={index} data-waiting={waiting} aria-hidden={!waiting}>
                {waiting && t("{face}?", { face })}
              </li>
            );
          }
          return (
            <li key={index} data-filled dir="ltr">
              <small>
                {say(turn.face)}×{say(turn.multiplier)}
              </small>{" "}
              +{say(turn.added)}
            </li>
          );
        })}
      </ol>
    </>
  );
}

import type { VNode } from "preact";
import { range } from "../../../core/lists.ts";
import type { Hand } from "../../../games/target-100/hand.ts";
import { type HouseRules, plus } from "../../../games/target-100/house-rules.ts";
import { HundredSquare } from "./hundred-square.tsx";

interface Props {
  readonly rules: HouseRules;
  readonly hand: Hand;
  /** The roll that awaits this hand's choice. */
  readonly face: number | null;
}

export function HandView({ rules, hand, face }: Props): VNode {
  const { total, bust, turns } = hand;
  const room = plus(rules.target, -total);
  return (
    <>
      <p class="total" data-long={String(total).length > 3}>
        <span class="unseen">Total: </span>
        {bust ? 0 : total}{" "}
        <small class={bust ? "bad" : "soft"}>
          {bust
            ? `bust at ${total}`
            : room === 0
              ? "exactly!"
              : `${room} ${turns.length < rules.rolls ? "to go" : "short"}`}
        </small>
      </p>
      <HundredSquare total={total} target={rules.target} />
      <ol class="slots turn-slots" data-many={rules.rolls > 6} aria-label="Turns" translate={false}>
        {range(rules.rolls).map((index) => {
          const turn = turns[index];
          if (!turn) {
            const waiting = index === turns.length && face !== null;
            return (
              <li key={index} data-waiting={waiting} aria-hidden={!waiting}>
                {waiting && `${face}?`}
              </li>
            );
          }
          return (
            <li key={index} data-filled>
              <small>
                {turn.face}×{turn.multiplier}
              </small>{" "}
              +{turn.added}
            </li>
          );
        })}
      </ol>
    </>
  );
}

import type { VNode } from "preact";
import { range } from "../../../core/lists.ts";
import { type Hand, roomLeft, scoreOf } from "../../../games/target-100/hand.ts";
import type { HouseRules } from "../../../games/target-100/house-rules.ts";
import { say, t } from "../../ui/language.tsx";
import { TotalPicture } from "./pictures.tsx";

interface Props {
  readonly rules: HouseRules;
  readonly hand: Hand;
  /** The roll that awaits this hand's choice. */
  readonly face: number | null;
  /** A winner is not told how far short they fell. */
  readonly won?: boolean;
}

function standingOf(rules: HouseRules, { total, bust, turns }: Hand, won: boolean): string {
  const room = roomLeft(rules, total);
  if (bust) return t("bust at {total}", { total });
  if (room === 0) return t("exactly!");
  if (won) return t("winner!");
  return turns.length < rules.rolls ? t("{room} to go", { room }) : t("{room} short", { room });
}

export function HandView({ rules, hand, face, won = false }: Props): VNode {
  const { total, bust, turns } = hand;
  return (
    <>
      <p class="total" data-long={String(total).length > 3}>
        <span class="unseen">{t("Total:")} </span>
        {say(scoreOf(hand))} <small class={bust ? "bad" : "soft"}>{standingOf(rules, hand, won)}</small>
      </p>
      <TotalPicture rules={rules} total={total} added={turns.at(-1)?.added} />
      <ol
        class="slots turn-slots"
        data-many={rules.rolls > 6}
        data-long={rules.rolls > 6 || rules.multipliers.some((by) => String(by).length > 2)}
        aria-label={t("Turns")}
        translate={false}
      >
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
              <span>
                <span class="plus">+</span>
                {say(turn.added)}
              </span>
            </li>
          );
        })}
      </ol>
    </>
  );
}

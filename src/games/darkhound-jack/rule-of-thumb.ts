import { at } from "../../core/lists.ts";
import { ROLL } from "../game.ts";
import { JACK, topStand } from "./hand.ts";
import { STAND } from "./notation.ts";
import type { DarkhoundPosition } from "./position.ts";

const GOOD_ENOUGH = 17;

/** A beginner is content with anything from here to 20. */
const LEAST_HOPE = 11;

/** Roll until ahead of every stand, and then on to 17 while anyone else is still rolling. */
export function ruleOfThumb({ hands, toMove }: DarkhoundPosition, whim?: number): string {
  const enough = whim === undefined ? GOOD_ENOUGH : LEAST_HOPE + Math.floor(whim * (JACK - LEAST_HOPE));
  const { total } = at(hands, toMove ?? 0);
  const alone = hands.filter(({ status }) => status === "rolling").length === 1;
  return total > topStand(hands) && (alone || total >= enough) ? STAND : ROLL;
}

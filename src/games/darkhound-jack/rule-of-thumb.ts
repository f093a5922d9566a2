import { at } from "../../core/lists.ts";
import { ROLL } from "../game.ts";
import { topStand } from "./hand.ts";
import { STAND } from "./notation.ts";
import type { DarkhoundPosition } from "./position.ts";

const GOOD_ENOUGH = 17;

/** A beginner takes fright at one of the first few totals that can bust. */
const [FIRST_FRIGHT, FRIGHTS] = [11, 4];

/** Roll until ahead of every stand, and then on to 17 while anyone else is still rolling. */
export function ruleOfThumb({ hands, toMove }: DarkhoundPosition, whim?: number): string {
  const enough = whim === undefined ? GOOD_ENOUGH : FIRST_FRIGHT + Math.floor(whim * FRIGHTS);
  const { total } = at(hands, toMove ?? 0);
  const alone = hands.filter(({ status }) => status === "rolling").length === 1;
  return total > topStand(hands) && (alone || total >= enough) ? STAND : ROLL;
}

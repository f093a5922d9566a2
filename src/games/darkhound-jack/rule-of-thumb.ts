import { at } from "../../core/lists.ts";
import { ROLL } from "../game.ts";
import { topStand } from "./hand.ts";
import { STAND } from "./notation.ts";
import type { DarkhoundPosition } from "./position.ts";

const GOOD_ENOUGH = 17;

/** Roll until ahead of every stand, and then on to 17 while anyone else is still rolling. */
export function ruleOfThumb({ hands, toMove }: DarkhoundPosition): string {
  const { total } = at(hands, toMove ?? 0);
  const alone = hands.filter(({ status }) => status === "rolling").length === 1;
  return total > topStand(hands) && (alone || total >= GOOD_ENOUGH) ? STAND : ROLL;
}

// The path's opponents, from Pip to Sage in steps that a learner can take.
import { at } from "../core/lists.ts";
import type { TargetPosition } from "../games/target-100/position.ts";
import type { TargetGame } from "../games/target-100/referee.ts";

export const RIVALS = ["pip", "dot", "moss", "bramble", "fern", "sage"] as const;

export type RivalId = (typeof RIVALS)[number];

/** How much of Pip's fear of going over each has. Sage has none. */
const TIMIDITY: Readonly<Record<RivalId, number>> = {
  pip: 1,
  dot: 0.78,
  moss: 0.58,
  bramble: 0.39,
  fern: 0.21,
  sage: 0,
};

/** Two more wins than losses bring the next rival, and two more losses the one before. */
const STEP = 2;

export const TOP_FORM = RIVALS.length * STEP - 1;

export function rivalAt(form: number): RivalId {
  return at(RIVALS, Math.floor(form / STEP));
}

/** Like a bot, a rival is given the position and nothing else. */
export function rivalMove(rival: RivalId, game: TargetGame, position: TargetPosition, random: () => number): string {
  if (position.legal.length === 1) return at(position.legal, 0);
  // A whim of 0 leaves a tenth of the target spare, and each 1 three tenths more.
  return game.ruleOfThumb(position, (TIMIDITY[rival] * (1 + 3 * random()) - 1) / 3);
}

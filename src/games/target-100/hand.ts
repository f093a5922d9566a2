// Busting and scoring. Nothing else compares a total with the target.
import { at } from "../../core/lists.ts";
import { defaultMultiplier, type HouseRules, plus, pointsOf } from "./house-rules.ts";

interface Turn {
  readonly face: number;
  readonly multiplier: number;
  /** Zero for a turn taken after a bust. */
  readonly added: number;
}

/** One player's turns in one round. */
export interface Hand {
  readonly turns: readonly Turn[];
  /** After a bust, the total that went over. */
  readonly total: number;
  readonly bust: boolean;
}

export const EMPTY_HAND: Hand = { turns: [], total: 0, bust: false };

export const BUST_SCORE = 0;

/** Exactly the target is safe. The margin is for a total that was added up in floating point. */
export function isBust({ target }: Pick<HouseRules, "target">, total: number): boolean {
  return total > target + 1e-9;
}

/** The most that can still be added without a bust. */
export function roomLeft({ target }: Pick<HouseRules, "target">, total: number): number {
  return plus(target, -total);
}

export function addTurn(rules: HouseRules, hand: Hand, face: number, multiplier: number): Hand {
  const added = hand.bust ? 0 : pointsOf(face, multiplier);
  const total = plus(hand.total, added);
  return { turns: [...hand.turns, { face, multiplier, added }], total, bust: isBust(rules, total) };
}

/** The hand after as many rolls as there are multipliers. Null is a choice that was not made. */
export function handOf(rules: HouseRules, faces: readonly number[], multipliers: readonly (number | null)[]): Hand {
  return multipliers.reduce(
    (hand: Hand, by, turn) => addTurn(rules, hand, at(faces, turn), by ?? defaultMultiplier(rules)),
    EMPTY_HAND,
  );
}

export function scoreOf(hand: Hand): number {
  return hand.bust ? BUST_SCORE : hand.total;
}

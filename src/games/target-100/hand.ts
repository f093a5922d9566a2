import { type HouseRules, plus, pointsOf } from "./house-rules.ts";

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

export function addTurn(rules: HouseRules, hand: Hand, face: number, multiplier: number): Hand {
  const added = hand.bust ? 0 : pointsOf(face, multiplier);
  const total = plus(hand.total, added);
  return { turns: [...hand.turns, { face, multiplier, added }], total, bust: total > rules.target };
}

export function scoreOf(hand: Hand): number {
  return hand.bust ? 0 : hand.total;
}

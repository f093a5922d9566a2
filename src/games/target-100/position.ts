import type { Position, RoundResult } from "../game.ts";
import type { Hand } from "./hand.ts";

export const SEATS: readonly number[] = [0, 1];
export const ROUNDS = 3;
export const WINS_NEEDED = 2;

interface TargetResult extends RoundResult {
  readonly hands: readonly Hand[];
}

export interface TargetPosition extends Position {
  readonly hands: readonly Hand[];
  /** The roll that awaits its choice. */
  readonly face: number | null;
  readonly results: readonly TargetResult[];
}

export function openerOf(round: number): number {
  return (round - 1) % SEATS.length;
}

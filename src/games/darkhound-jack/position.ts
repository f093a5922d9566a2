import type { Position, RoundResult } from "../game.ts";
import type { Hand } from "./hand.ts";
import type { Match } from "./match.ts";

export type RoundEnding = "jack" | "six-rolls" | "highest" | "shared-top" | "all-bust";

export interface DarkhoundResult extends RoundResult {
  readonly ending: RoundEnding;
  readonly hands: readonly Hand[];
}

export interface DarkhoundPosition extends Position, Match {
  readonly hands: readonly Hand[];
  /** Per seat: DarkhoundJacks rolled in this game, each worth a level. */
  readonly jacks: readonly number[];
  readonly results: readonly DarkhoundResult[];
}

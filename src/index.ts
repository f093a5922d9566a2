// The library. Everything here is a promise to other programs, so it is kept small. See docs/library.md.

import type { Result } from "./core/result.ts";
import type { Game } from "./games/game.ts";
import { findGame } from "./games/registry.ts";
import type { HouseRules } from "./games/target-100/house-rules.ts";
import { type Verified, verify as verifyWith } from "./records/verify.ts";

export { bestMove, type Odds, odds } from "./analysis/odds.ts";
export { type Review, review } from "./analysis/review.ts";
export type { Fault, Result } from "./core/result.ts";
export type { Game, Position, Step } from "./games/game.ts";
export { makeMoves, parseMoves } from "./games/notation.ts";
export { play } from "./games/play.ts";
export type { HouseRules, Verified };

/** The referee of "target-100", with any house rules, or of "darkhound-jack". */
export function getGame(id: string, rules?: Partial<HouseRules>): Result<Game> {
  return findGame({ game: id, rules });
}

/** Checks a record's dice, moves and result, and names the first fault. It takes bytes, text or parsed JSON. */
export function verify(record: unknown): Result<Verified> {
  return verifyWith(record);
}

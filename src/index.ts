// The library. Everything here is a promise to other programs, so it is kept small. See docs/library.md.
// The rules give words in no language. Here they become English.

import { type Review as ReviewOf, review as reviewOf } from "./analysis/review.ts";
import { decodeText } from "./core/decode.ts";
import { type Result as Outcome, ok } from "./core/result.ts";
import type { Position as AnyPosition, Game as Referee, Step } from "./games/game.ts";
import { type MovesFault, type ParsedMoves, parseMoves as readMoves } from "./games/notation.ts";
import { play as playStep, type StepFault, trace } from "./games/play.ts";
import { findGame } from "./games/registry.ts";
import type { HouseRules } from "./games/target-100/house-rules.ts";
import { ENOUGH_BYTES } from "./records/read.ts";
import { verify as verifyRecord } from "./records/verify.ts";
import { inEnglish } from "./words/english.ts";

export { bestMove, type Odds, odds } from "./analysis/odds.ts";
export { makeMoves } from "./games/notation.ts";
export type { HouseRules, Step };

/** A broken rule or unreadable input. */
export interface Fault<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

export type Result<Value, Code extends string = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Fault<Code> };

/** What every game's position has. Seats count from 0 and rounds from 1. */
export interface Position extends AnyPosition {
  /** Per seat: DarkhoundJacks rolled, in Darkhound Jack. */
  readonly jacks?: readonly number[];
}

export interface Game<P extends Position = Position> extends Referee<P> {
  readonly name: string;
}

export type Review = ReviewOf<string>;

export interface Verified {
  /** What was checked, in a sentence or two. */
  readonly summary: string;
  /** To compare with the one that was published before the dice were rolled. */
  readonly commitment: string;
  /** The public key that signed it. Absent if it is unsigned. */
  readonly key?: string;
}

function worded<Value, Code extends string>(outcome: Outcome<Value, Code>): Result<Value, Code> {
  return outcome.ok
    ? outcome
    : { ok: false, error: { code: outcome.error.code, message: inEnglish(outcome.error.why) } };
}

/** A standard game is the same object every time, so a program can compare games or use them as keys. */
const games = new WeakMap<Referee, Game>();

function withName(referee: Referee): Game {
  const game = games.get(referee) ?? { ...referee, name: inEnglish(referee.title) };
  games.set(referee, game);
  return game;
}

/** The referee of "target-100", with any house rules, or of "darkhound-jack". */
export function getGame(id: string, rules?: Partial<HouseRules>): Result<Game> {
  const found = findGame({ game: id, rules });
  return worded(found.ok ? ok(withName(found.value)) : found);
}

/** The position after one step, or the rule that the step breaks. */
export function play<P extends Position>(game: Referee<P>, position: P, step: Step): Result<P, StepFault> {
  return worded(playStep(game, position, step));
}

/** Reads a game as the product writes it, or as people type and paste it. */
export function parseMoves<P extends Position>(game: Referee<P>, text: string): Result<ParsedMoves<P>, MovesFault> {
  return worded(readMoves(game, text));
}

/** Splits a game, finished or not, into luck and skill. Throws if the steps are not a legal game. */
export function review(game: Referee, played: readonly Step[]): Review {
  const legal = worded(trace(game, played));
  if (!legal.ok) throw new Error(`${legal.error.code}: ${legal.error.message}`);
  const reviewed = reviewOf(game, played);
  const steps = reviewed.steps.map(({ decision, ...step }) => ({
    ...step,
    decision: decision && { ...decision, reason: inEnglish(decision.reason) },
  }));
  return { ...reviewed, steps };
}

/** Checks a record's dice, moves and result, and names the first fault. It takes bytes, text or parsed JSON. */
export function verify(record: unknown): Result<Verified> {
  const checked = verifyRecord(record instanceof Uint8Array ? decodeText(record.subarray(0, ENOUGH_BYTES)) : record);
  return worded(checked.ok ? ok({ ...checked.value, summary: inEnglish(checked.value.summary) }) : checked);
}

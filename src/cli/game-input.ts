import { range } from "../core/lists.ts";
import type { Result } from "../core/result.ts";
import type { Game, Position } from "../games/game.ts";
import { type ParsedMoves, parseMoves } from "../games/notation.ts";
import { readGame } from "../games/registry.ts";
import type { RuleText } from "../games/rule-book.ts";
import { inEnglish } from "../words/english.ts";
import { Exit } from "./exit.ts";

/** The flags of house rules are there too, each under its name. */
export interface GameOptions {
  readonly json?: boolean;
}

export function usable<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Exit(2, inEnglish(result.error.why));
}

export function gameNamed(id: string, options: GameOptions): Game {
  return usable(readGame(id.toLowerCase(), options as RuleText));
}

export function movesIn(game: Game, words: readonly string[]): ParsedMoves<Position> {
  return usable(parseMoves(game, words.join(" ")));
}

export function seatNames(game: Game): string[] {
  return range(game.seats).map((seat) => `Player ${seat + 1}`);
}

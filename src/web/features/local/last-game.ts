import type { Game, Step } from "../../../games/game.ts";
import { makeMoves } from "../../../games/notation.ts";
import { reviewPath } from "../../nav/links.ts";
import { readSave, saveGame } from "../../parts/saved.ts";

/** Keeps a finished game, under the names that it finished with, until another finishes. */
export function keepLastGame(key: string, game: Game, steps: readonly Step[], names: readonly string[]): void {
  const kept = readSave(`${key}:last`, game);
  if (kept && makeMoves(game, kept.steps) === makeMoves(game, steps)) return;
  saveGame(`${key}:last`, game, { names, steps, seen: 0 });
}

export function lastReviewPath(key: string, game: Game): string | null {
  const kept = readSave(`${key}:last`, game);
  return kept && reviewPath(game, kept.steps, kept.names);
}

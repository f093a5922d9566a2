import { at } from "../core/lists.ts";
import type { Game, Position } from "../games/game.ts";
import type { Strength } from "../people/bots.ts";

/**
 * A bot's move. A bot is given the position and nothing else, so it cannot see a roll to come. Null means that the
 * move is the solver's to make: that can take a while, so each caller asks it in its own way.
 */
export function quickMove(strength: Strength, game: Game, position: Position, random: () => number): string | null {
  const { legal } = position;
  if (legal.length === 1) return at(legal, 0);
  if (strength === "perfect") return null;
  return game.ruleOfThumb(position, strength === "beginner" ? random() : undefined);
}

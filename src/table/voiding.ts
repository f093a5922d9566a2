import { at } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import type { Game, Step } from "../games/game.ts";
import { trace } from "../games/play.ts";

/** The steps that stand when `round` and all after it are voided. Whoever left stays out. */
export function withoutRounds(game: Game, steps: readonly Step[], round: number): Step[] {
  const positions = unwrap(trace(game, steps));
  return steps.filter((step, index) => step.kind === "leave" || at(positions, index).round < round);
}

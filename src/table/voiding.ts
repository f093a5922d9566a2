import type { Game, Step } from "../games/game.ts";
import { at } from "../games/lists.ts";
import { trace } from "../games/play.ts";
import { unwrap } from "../games/result.ts";

/** The steps that stand when `round` and all after it are voided. Whoever left stays out. */
export function withoutRounds(game: Game, steps: readonly Step[], round: number): Step[] {
  const positions = unwrap(trace(game, steps));
  return steps.filter((step, index) => step.kind === "leave" || at(positions, index).round < round);
}

import { useEffect } from "preact/hooks";
import { quickMove } from "../../../analysis/bots.ts";
import type { Game } from "../../../games/game.ts";
import type { Strength } from "../../../people/bots.ts";
import type { Stage } from "../../board/stage.ts";
import { SOLVER_MISSING, useAnswer } from "../../solver/ask.ts";
import type { LocalPlay } from "./use-local-game.ts";

const PAUSE_MS = 700;
const RESULT_PAUSE_MS = 2500;

/** Makes the bots' moves once the board has shown the last one. Returns what is in the way, if anything. */
export function useBots(
  game: Game,
  bots: readonly (Strength | undefined)[],
  play: LocalPlay,
  stage: Stage | null,
): string | null {
  const { position, steps } = play;
  const strength = position.toMove === null ? undefined : bots[position.toMove];
  // Asked at every position, so that the solver is ready by the time it is needed.
  const best = useAnswer("bestMove", game, bots.includes("perfect") ? position : null);
  const ready = stage?.count === steps.length && !stage.held;
  const solved = strength === "perfect" && position.legal.length > 1 ? best.answer : undefined;
  useEffect(() => {
    const move = strength && ready ? (quickMove(strength, game, position, Math.random) ?? solved) : null;
    if (!move) return undefined;
    const unread = stage?.ended && play.seen < position.results.length;
    const timer = setTimeout(() => play.move(move), unread ? RESULT_PAUSE_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [steps, ready, strength, solved]);
  return best.failed ? SOLVER_MISSING : null;
}

import { useEffect } from "preact/hooks";
import { quickMove } from "../../../analysis/bots.ts";
import type { Game } from "../../../games/game.ts";
import type { Strength } from "../../../people/bots.ts";
import { isDull } from "../../board/board.tsx";
import type { Stage } from "../../board/stage.ts";
import { pause } from "../../nav/pace.ts";
import { skinOf } from "../../skins/skins.ts";
import { SOLVER_MISSING, useAnswer } from "../../solver/ask.ts";
import { say } from "../../ui/language.tsx";
import { speaking } from "../../ui/speech.ts";
import type { LocalPlay } from "./use-local-game.ts";

/** Makes the bots' moves once the board has shown, and said, the last one. Returns what is in the way, if anything. */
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
  const ready = stage?.count === steps.length && !stage.held && !speaking.value;
  const solved = strength === "perfect" && position.legal.length > 1 ? best.answer : undefined;
  useEffect(() => {
    const move = strength && ready ? (quickMove(strength, game, position, Math.random) ?? solved) : null;
    if (!move) return undefined;
    const unread = stage?.ended && play.save.seen < position.results.length;
    const wait = isDull(game, skinOf(game), bots, position) ? "dull" : unread ? "botAfterResult" : "bot";
    const timer = setTimeout(() => play.move(move), pause(wait));
    return () => clearTimeout(timer);
  }, [steps, ready, strength, solved]);
  return best.failed ? say(SOLVER_MISSING) : null;
}

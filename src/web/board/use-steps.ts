import { useMemo, useRef } from "preact/hooks";
import type { Game, Position, Step } from "../../games/game.ts";
import type { ParsedMoves } from "../../games/notation.ts";
import { readMoves } from "../device/saves.ts";

/** A stored game's steps. Each stays the same object, since the board acts out the steps that it has not met. */
export function useSteps(game: Game, moves: string): ParsedMoves<Position> {
  const earlier = useRef<readonly Step[]>([]);
  return useMemo(() => {
    const read = readMoves(game, moves) ?? { steps: [], position: game.start };
    const same = (step: Step, old?: Step): Step => (old && JSON.stringify(old) === JSON.stringify(step) ? old : step);
    earlier.current = read.steps.map((step, index) => same(step, earlier.current[index]));
    return { ...read, steps: earlier.current };
  }, [moves]);
}

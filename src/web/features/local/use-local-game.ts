import { useMemo, useRef } from "preact/hooks";
import { rollDie } from "../../../dice/word.ts";
import { type Game, type Position, ROLL, type Step } from "../../../games/game.ts";
import { changeDevice, type Device, type Save } from "../../device/device.ts";
import { readMoves, saveAt } from "../../device/saves.ts";
import { randomWord } from "../../ui/random.ts";
import { takeSteps } from "./acts.ts";

export interface LocalPlay {
  readonly save: Save;
  readonly steps: readonly Step[];
  readonly position: Position;
  move(move: string): void;
  /** Does nothing if the game has moved on from what is on show, as after a second tap or in another tab. */
  change(change: (draft: Device, save: Save) => void): void;
}

/** A roll is saved before it is shown, so a reload cannot redo it. */
export function useLocalGame(save: Save, game: Game): LocalPlay {
  const earlier = useRef<readonly Step[]>([]);
  const { steps, position } = useMemo(() => {
    const read = readMoves(game, save.moves) ?? { steps: [], position: game.start };
    // The board acts out the steps that it has not met.
    const same = (step: Step, old?: Step): Step => (old && JSON.stringify(old) === JSON.stringify(step) ? old : step);
    earlier.current = read.steps.map((step, index) => same(step, earlier.current[index]));
    return { ...read, steps: earlier.current };
  }, [save.moves]);

  const change: LocalPlay["change"] = (act) =>
    changeDevice((draft) => {
      const stored = saveAt(draft, save);
      if (stored?.moves === save.moves) act(draft, stored);
    });

  function move(move: string): void {
    if (!position.legal.includes(move)) return;
    const step: Step =
      move === ROLL ? { kind: "roll", face: rollDie(game.faces, randomWord) } : { kind: "choice", move };
    change((draft, stored) => takeSteps(draft, stored, game, [...steps, step], Date.now()));
  }

  return { save, steps, position, move, change };
}

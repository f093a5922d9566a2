import { rollDie } from "../../../dice/word.ts";
import { type Game, type Position, ROLL, type Step } from "../../../games/game.ts";
import { useSteps } from "../../board/use-steps.ts";
import { changeDevice, type Device, type Save } from "../../device/device.ts";
import { saveAt } from "../../device/saves.ts";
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
  const { steps, position } = useSteps(game, save.moves);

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

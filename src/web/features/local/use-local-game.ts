import { useEffect, useRef, useState } from "preact/hooks";
import { unwrap } from "../../../core/result.ts";
import { rollDie } from "../../../dice/word.ts";
import { type Game, type Position, ROLL, type Step } from "../../../games/game.ts";
import { replay } from "../../../games/play.ts";
import { type LocalGame, loadGame, saveGame } from "../../parts/saved.ts";
import { t } from "../../ui/language.tsx";
import { randomWord } from "../../ui/random.ts";

export interface LocalPlay extends LocalGame {
  readonly position: Position;
  readonly problem: string | null;
  move(move: string): void;
  see(rounds: number): void;
  rename(names: readonly string[]): void;
  restart(): void;
}

/** A game kept under `key`. A roll is saved before it is shown, so a reload cannot redo it. `names` are for a new one. */
export function useLocalGame(key: string, game: Game, names?: readonly string[]): LocalPlay {
  const [first] = useState(() => loadGame(key, game, names));
  const [saved, setSaved] = useState(first.saved);
  const [problem, setProblem] = useState(
    first.damaged ? t("The saved game could not be read, so this is a new one.") : null,
  );
  const latest = useRef(saved);
  const position = unwrap(replay(game, saved.steps));

  function show(next: LocalGame): void {
    latest.current = next;
    setSaved(next);
  }

  function change(changes: Partial<LocalGame>): void {
    show({ ...latest.current, ...changes });
    setProblem(
      saveGame(key, game, latest.current) ? null : t("This browser is not saving, so a reload will lose the game."),
    );
  }

  // Another tab may be playing the same game.
  useEffect(() => {
    const sync = (event: StorageEvent): void => {
      if (event.key?.endsWith(key)) show(loadGame(key, game).saved);
    };
    addEventListener("storage", sync);
    return () => removeEventListener("storage", sync);
  }, [key]);

  return {
    ...saved,
    position,
    problem,
    move(move) {
      if (latest.current.steps !== saved.steps || !position.legal.includes(move)) return;
      const step: Step =
        move === ROLL ? { kind: "roll", face: rollDie(game.faces, randomWord) } : { kind: "choice", move };
      change({ steps: [...saved.steps, step] });
    },
    see: (seen) => change({ seen }),
    rename: (names) => change({ names }),
    restart: () => change({ steps: [], seen: 0 }),
  };
}

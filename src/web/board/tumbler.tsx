import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game.ts";
import { skinOf } from "../skins/skins.ts";
import { playTune } from "../ui/sound.ts";
import { tumbleMs } from "./stage.ts";

const FLICKER_MS = 110;

/** The die. The faces that flash by as it tumbles are for show, and say nothing of the roll. */
export function Tumbler({ game, face, tumbling }: { game: Game; face: number | null; tumbling: boolean }): VNode {
  const [flash, setFlash] = useState<number | null>(null);
  useEffect(() => {
    if (!tumbling || tumbleMs() < FLICKER_MS) return undefined;
    playTune("rattle");
    const timer = setInterval(
      () => setFlash(game.faces[Math.floor(Math.random() * game.faces.length)] ?? null),
      FLICKER_MS,
    );
    return () => clearInterval(timer);
  }, [tumbling]);
  const { Die } = skinOf(game);
  const label = face === null ? "The die has not been rolled" : `The die shows ${face}`;
  return (
    <div class="die" data-tumbling={tumbling} role="img" aria-label={tumbling ? "The die is rolling" : label}>
      <Die face={tumbling ? flash : face} />
    </div>
  );
}

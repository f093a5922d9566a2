import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game.ts";
import { useHoldUpdate } from "../nav/hold-update.ts";
import { t } from "../ui/language.tsx";
import { playTune } from "../ui/sound.ts";
import type { Skin } from "./skin.ts";
import { motionIsReduced } from "./stage.ts";

const FLICKER_MS = 110;

interface Props {
  readonly game: Game;
  readonly skin: Skin;
  readonly face: number | null;
  readonly tumbling: boolean;
}

/** The die. The faces that flash by as it tumbles are for show, and say nothing of the roll. */
export function Tumbler({ game, skin, face, tumbling }: Props): VNode {
  const [flash, setFlash] = useState<number | null>(null);
  useHoldUpdate(tumbling);
  useEffect(() => {
    if (!tumbling || motionIsReduced()) return undefined;
    playTune("rattle");
    const timer = setInterval(
      () => setFlash(game.faces[Math.floor(Math.random() * game.faces.length)] ?? null),
      FLICKER_MS,
    );
    return () => clearInterval(timer);
  }, [tumbling]);
  const { Die } = skin;
  const label = face === null ? t("The die has not been rolled") : t("The die shows {face}", { face });
  return (
    <div class="die" data-tumbling={tumbling} role="img" aria-label={tumbling ? t("The die is rolling") : label}>
      <Die face={tumbling ? flash : face} />
    </div>
  );
}

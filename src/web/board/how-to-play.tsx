import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../games/game.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { say, t } from "../ui/language.tsx";
import { Alert, Waiting } from "../ui/states.tsx";
import { PAGE_MISSING, useModule } from "../ui/use-module.ts";
import type { Skin } from "./skin.ts";

interface Props {
  readonly game: Game;
  readonly skin: Skin;
}

export function HowToPlay({ game, skin }: Props): VNode {
  const { value: extras, failed } = useModule(skin.loadExtras);
  if (failed) return <Alert message={say(PAGE_MISSING)} />;
  return extras ? <extras.Rules game={game} /> : <Waiting />;
}

/** The rules open over the board, so the game is not left. */
export function RulesButton(props: Props): VNode {
  const [open, setOpen] = useState(false);
  const title = t("How to play");
  return (
    <>
      <Button look="slim" label={t("Rules")} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <HowToPlay {...props} />
        </Dialog>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { unwrap } from "../../../core/result.ts";
import type { Game, Step } from "../../../games/game.ts";
import { makeMoves } from "../../../games/notation.ts";
import { replay } from "../../../games/play.ts";
import { changeDevice, device, player } from "../../device/device.ts";
import { addSave, firstBots, readMoves, saveAt, saveKey } from "../../device/saves.ts";
import { gamePath } from "../../nav/links.ts";
import { go } from "../../nav/router.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { rich, t } from "../../ui/language.tsx";

interface Props {
  readonly game: Game;
  /** Up to the choice that is to be made again. */
  readonly steps: readonly Step[];
  readonly names: readonly string[];
  readonly seat: number;
  readonly label: string;
}

export function TryAgain({ game, steps, names, seat, label }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const place = { key: saveKey(game, "practice"), owner: player.value.id };

  function wouldErase(): boolean {
    const saved = readMoves(game, saveAt(device.value, place)?.moves)?.steps ?? [];
    const contained = makeMoves(game, saved) === makeMoves(game, steps.slice(0, saved.length));
    return !contained && unwrap(replay(game, saved)).toMove !== null;
  }

  function start(): void {
    const seen = unwrap(replay(game, steps)).results.length;
    const labels = names.map((name) => name.replace(/ \(bot\)$/, ""));
    changeDevice((draft) => {
      const old = saveAt(draft, place);
      draft.saves = draft.saves.filter((save) => save !== old);
      const save = addSave(draft, place, firstBots(game, seat, "perfect"), place.owner);
      Object.assign(save, { names: labels, moves: makeMoves(game, steps), seen });
    });
    go(gamePath("play", game, { practice: "1" }));
  }

  return (
    <div class="row">
      <Button label={label} onClick={() => (wouldErase() ? setAsking(true) : start())} />
      {asking && (
        <Confirm
          question={t("Replace your practice game?")}
          no={t("Keep it")}
          yes={t("Replace it")}
          onNo={() => setAsking(false)}
          onYes={start}
        >
          {rich("<link>Your last practice game</link> is not finished, and this one would erase it.", {
            link: (words) => <a href={gamePath("play", game, { practice: "1" })}>{words}</a>,
          })}
        </Confirm>
      )}
    </div>
  );
}

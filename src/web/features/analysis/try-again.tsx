import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { unwrap } from "../../../core/result.ts";
import type { Game, Step } from "../../../games/game.ts";
import { makeMoves } from "../../../games/notation.ts";
import { replay } from "../../../games/play.ts";
import { computerSeats, gamePath } from "../../nav/links.ts";
import { go } from "../../nav/router.ts";
import { readSave, saveGame, saveKey } from "../../parts/saved.ts";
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
  const key = saveKey(game, "practice");

  function wouldErase(): boolean {
    const saved = readSave(key, game)?.steps ?? [];
    const contained = makeMoves(game, saved) === makeMoves(game, steps.slice(0, saved.length));
    return !contained && unwrap(replay(game, saved)).toMove !== null;
  }

  function start(): void {
    const seen = unwrap(replay(game, steps)).results.length;
    saveGame(key, game, { names: names.map((name) => name.replace(/ \(bot\)$/, "")), steps, seen });
    go(gamePath("play", game, { practice: "1", seats: computerSeats(game, seat, "perfect") }));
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

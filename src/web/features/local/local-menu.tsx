import type { VNode } from "preact";
import { replaced } from "../../../core/lists.ts";
import type { Game } from "../../../games/game.ts";
import { STRENGTHS, type Strength } from "../../../people/bots.ts";
import { botOptions } from "../../board/bot-options.ts";
import { Menu } from "../../board/menu.tsx";
import { BoardPreferences } from "../../board/preferences.tsx";
import { gamePath, seatingIn } from "../../nav/links.ts";
import { route } from "../../nav/router.ts";
import { skinOf } from "../../skins/skins.ts";
import { SelectField } from "../../ui/form.tsx";
import { t } from "../../ui/language.tsx";
import { NewGameButton } from "./new-game-button.tsx";
import { changeSeats } from "./use-seats.ts";

interface Props {
  readonly game: Game;
  readonly bots: readonly (Strength | undefined)[];
  readonly underWay: boolean;
  /** The review of the last game that was finished before this one. */
  readonly lastReview: string | null;
  onRestart(): void;
}

export function LocalMenu({ game, bots, underWay, lastReview, onRestart }: Props): VNode {
  const seating = seatingIn(route.value.url.searchParams);
  const seat = (index: number, who: string): void =>
    changeSeats(
      game,
      replaced(
        bots,
        index,
        STRENGTHS.find((strength) => strength === who),
      ),
    );
  return (
    <Menu title={t("This game")}>
      {(close) => (
        <>
          <div class="columns">
            {bots.map((bot, index) => (
              <SelectField
                key={index}
                label={t("Player {number}", { number: index + 1 })}
                value={bot ?? "me"}
                onChange={(who) => seat(index, who)}
                options={[["me", t("A person")], ...botOptions()]}
              />
            ))}
          </div>
          <BoardPreferences skin={skinOf(game)} coachable />
          <div class="row">
            <NewGameButton
              underWay={underWay}
              onStart={() => {
                onRestart();
                close();
              }}
            />
            {lastReview && <a href={lastReview}>{t("Review the last game")}</a>}
            <a href={gamePath("rules", game, seating)}>{t("How to play")}</a>
            {game.houseRules && <a href={gamePath("houseRules", game, seating)}>{t("House rules")}</a>}
          </div>
          <p class="soft small">{t("This game is kept on this device alone, and its rolls are not archived.")}</p>
        </>
      )}
    </Menu>
  );
}

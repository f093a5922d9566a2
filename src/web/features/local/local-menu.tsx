import type { VNode } from "preact";
import { replaced } from "../../../core/lists.ts";
import type { Game } from "../../../games/game.ts";
import { STRENGTHS } from "../../../people/bots.ts";
import { botOptions } from "../../board/bot-options.ts";
import { Menu } from "../../board/menu.tsx";
import { device, player } from "../../device/device.ts";
import { botsAt, isAt } from "../../device/saves.ts";
import { type Query, to } from "../../nav/addresses.ts";
import { gamePath, seatingIn } from "../../nav/links.ts";
import { route } from "../../nav/router.ts";
import { skinOf } from "../../skins/skins.ts";
import { SelectField } from "../../ui/field.tsx";
import { say, t } from "../../ui/language.tsx";
import { Alert, Waiting } from "../../ui/states.tsx";
import { PAGE_MISSING, useModule } from "../../ui/use-module.ts";
import { changeBots } from "./acts.ts";
import { NewGameButton } from "./new-game-button.tsx";
import type { LocalPlay } from "./use-local-game.ts";

interface Props {
  readonly game: Game;
  readonly play: LocalPlay;
  /** The review of the last game that was finished before this one. */
  readonly lastReview: string | null;
  onRestart(): void;
}

const loadSwitches = (): Promise<typeof import("../../board/switches.tsx")> => import("../../board/switches.tsx");

function Switches({ game, seating }: { game: Game; seating: Query }): VNode {
  const { value, failed } = useModule(loadSwitches);
  if (value) return <value.LocalSwitches game={game} skin={skinOf(game)} seating={seating} />;
  return failed ? <Alert message={say(PAGE_MISSING)} /> : <Waiting />;
}

export function LocalMenu({ game, play: { save, position, change }, lastReview, onRestart }: Props): VNode {
  const bots = botsAt(save);
  const hasOthers = device.value.saves.some((other) => other !== save && other.moves && isAt(other, save));
  const seating = seatingIn(route.value.url.searchParams);
  // Under other rules it is another board, which a shared game's bots follow.
  const seats = !save.owner && bots.some(Boolean) ? bots.map((bot) => bot ?? "me").join() : null;
  function seat(index: number, who: string): void {
    const bot = STRENGTHS.find((strength) => strength === who);
    change((draft, stored) => changeBots(draft, stored, game, replaced(bots, index, bot), player.value.id));
  }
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
          <Switches game={game} seating={{ ...seating, seats }} />
          <div class="row">
            <NewGameButton
              underWay={save.moves !== "" && position.toMove !== null}
              onStart={() => {
                onRestart();
                close();
              }}
            />
            {lastReview && <a href={lastReview}>{t("Review the last game")}</a>}
            {hasOthers && <a href={to("progress")}>{t("Unfinished games")}</a>}
            <a href={gamePath("rules", game, seating)}>{t("How to play")}</a>
            {game.houseRules && <a href={gamePath("houseRules", game, { ...seating, seats })}>{t("House rules")}</a>}
          </div>
          <p class="soft small">{t("This game is kept on this device alone, and its rolls are not archived.")}</p>
        </>
      )}
    </Menu>
  );
}

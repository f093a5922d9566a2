import type { VNode } from "preact";
import { streakOf } from "../../../core/days.ts";
import type { Words } from "../../../core/message.ts";
import type { Game } from "../../../games/game.ts";
import type { Extras } from "../../board/skin.ts";
import { device, type Feats, player } from "../../device/device.ts";
import { countOf, featsOf } from "../../device/feats.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { gamePath } from "../../nav/links.ts";
import { BadgeList, badgesOf } from "../../parts/badges.tsx";
import { Ladder } from "../../parts/ladder.tsx";
import { skinOf } from "../../skins/skins.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { Alert, Waiting } from "../../ui/states.tsx";
import { PAGE_MISSING, useModule } from "../../ui/use-module.ts";
import { today } from "../../ui/waking.ts";
import { rivalriesOf } from "./rivalries.ts";

function Bests({ own, feats }: { own: Extras["bests"]; feats: Feats }): VNode | null {
  const { bests, days } = feats;
  const titles = { ...own, run: msg("Most wins in a row against the computer") };
  const figures: [Words, number][] = [
    [msg("Level"), countOf(feats, "level")],
    ...Object.entries(titles).map(([what, title]): [Words, number] => [title, bests[what] ?? 0]),
    [msg("Puzzle days in a row"), streakOf(days, today())],
  ];
  const earned = figures.filter(([, figure]) => figure > 0);
  return earned.length === 0 ? null : (
    <table class="figures">
      <tbody>
        {earned.map(([title, figure]) => (
          <tr key={say(title)}>
            <th scope="row">{say(title)}</th>
            <td>{say(figure)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rivals({ game }: { game: Game }): VNode {
  const rivals = rivalriesOf(device.value, player.value, game.id);
  if (rivals.length === 0)
    return (
      <a href={gamePath("play", game, { computer: "1" })}>
        {t("No games on this device yet. Play {game}", { game: game.title })}
      </a>
    );
  return (
    <DataTable class="figures" heads={[t("Against"), t("Won"), t("Lost"), t("Drawn")]}>
      {rivals.map(({ id, name, won, lost, tied }) => (
        <tr key={id}>
          <th scope="row">
            <bdi>{shownPerson({ name })}</bdi>
          </th>
          {[won, lost, tied].map((count, column) => (
            <td key={column}>{say(count)}</td>
          ))}
        </tr>
      ))}
    </DataTable>
  );
}

export function GameProgress({ game }: { game: Game }): VNode {
  const feats = featsOf(player.value, game.id);
  const { mood, loadExtras } = skinOf(game);
  const { value: extras, failed } = useModule(loadExtras);
  if (failed) return <Alert message={say(PAGE_MISSING)} />;
  if (!extras)
    return (
      <div class="feats-to-come">
        <Waiting />
      </div>
    );
  const goals: Extras["goals"] = { ...extras.goals, flawless: msg("Play a whole game with no mistake, and no coach.") };
  return (
    <section class="card feats" data-mood={mood}>
      <h2>{say(game.title)}</h2>
      <Ladder beaten={feats.beaten} />
      <BadgeList
        badges={Object.entries(badgesOf(game)).map(([id, title]) => ({
          id,
          title,
          goal: goals[id] ?? "",
          earned: feats.badges.includes(id),
        }))}
      />
      <Bests own={extras.bests} feats={feats} />
      <Rivals game={game} />
    </section>
  );
}

import type { VNode } from "preact";
import type { Leaderboard } from "../../../api/players.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { api } from "../../net/addresses.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { linkTo, PlayerLink } from "../../parts/links.tsx";
import { rich, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.ts";

function Ranking({ players }: Leaderboard): VNode {
  if (players.length === 0) {
    return (
      <p>
        {rich("Nobody has a level yet. Hit 21 in an approved game of <link>Darkhound Jack</link> to be the first.", {
          link: linkTo(withQuery(to("lobby"), { game: "darkhound-jack" })),
        })}
      </p>
    );
  }
  return (
    <table>
      <thead>
        <tr>
          <th>{t("Rank")}</th>
          <th>{t("Player")}</th>
          <th>{t("Level")}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.id}>
            <td>{say(players.findIndex(({ level }) => level === player.level) + 1)}</td>
            <td class="wraps">
              <PlayerLink player={player} />
            </td>
            <td>
              <b>{say(player.level)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LeaderboardPage(): VNode {
  const load = useLoad(api("/leaderboard"));
  usePage(t("Leaderboard"), "ember");
  return (
    <div class="page narrow">
      <h1>{t("Leaderboard")}</h1>
      <section class="card">
        <Loaded load={load}>{({ players }) => <Ranking players={players} />}</Loaded>
      </section>
    </div>
  );
}

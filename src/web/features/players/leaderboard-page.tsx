import type { VNode } from "preact";
import type { Leaderboard } from "../../../api/players.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { PlayerLink } from "../../parts/player-link.tsx";
import { usePage } from "../../ui/page.ts";

function Ranking({ players }: Leaderboard): VNode {
  if (players.length === 0) {
    return (
      <p>
        Nobody has a level yet. Hit 21 in an approved game of <a href="/online?game=darkhound-jack">Darkhound Jack</a>{" "}
        to be the first.
      </p>
    );
  }
  return (
    <table>
      <thead>
        <tr>
          <th>Rank</th>
          <th>Player</th>
          <th>Level</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.id}>
            <td>{players.findIndex(({ level }) => level === player.level) + 1}</td>
            <td class="wraps">
              <PlayerLink player={player} />
            </td>
            <td>
              <b>{player.level}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LeaderboardPage(): VNode {
  const load = useLoad<Leaderboard>("/leaderboard");
  usePage("Leaderboard", "ember");
  return (
    <div class="page narrow">
      <h1>Leaderboard</h1>
      <section class="card">
        <Loaded load={load}>{({ players }) => <Ranking players={players} />}</Loaded>
      </section>
    </div>
  );
}

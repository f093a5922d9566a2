import type { VNode } from "preact";
import type { GamePage, Ledger, Profile } from "../../../api/players.ts";
import type { PageProps } from "../../nav/router.ts";
import { Unloaded, useLoad } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { Paged } from "../../net/paged.tsx";
import { gameName, TableList } from "../../parts/table-list.tsx";
import { usePage } from "../../ui/page.ts";
import { When } from "../../ui/text.tsx";
import { PlayerTools } from "./player-tools.tsx";

const CAUSES = { jack: "A DarkhoundJack", void: "Taken back with a voided round", adjustment: "Adjusted by a GM" };

function LedgerEntry({ entry }: { entry: Ledger["entries"][number] }): VNode {
  const { change, cause, table, roll, reason, at } = entry;
  return (
    <li>
      <b>{change < 0 ? `−${-change}` : `+${change}`}</b>{" "}
      {table ? <a href={`/tables/${table}/rolls/${roll}`}>{CAUSES[cause]}</a> : CAUSES[cause]}
      {reason && <p dir="auto">{reason}</p>}
      <p class="soft small">
        <When time={at} />
      </p>
    </li>
  );
}

export function ProfilePage({ params: { id } }: PageProps): VNode {
  const me = useMe();
  const load = useLoad<Profile>(`/players/${id}/profile`);
  const player = load.data;
  usePage(player?.name ?? "Player", "ember");
  if (!player) return <Unloaded load={load} what="player" />;
  return (
    <div class="page">
      <div class="row">
        <h1 class="wraps">
          <bdi>{player.name}</bdi>
        </h1>
        <span class="tag bright">Level {player.level}</span>
        {player.gm && <span class="tag">GM</span>}
        {player.suspended && <span class="tag">Suspended</span>}
      </div>
      <div class="row">
        <a href={`/archives?player=${id}`}>Every roll</a>
        <a href={`/archives/faces?player=${id}`}>How even are their dice?</a>
        {me?.id === id && <a href="/account">My account</a>}
      </div>
      {me?.gm && !player.deleted && <PlayerTools player={player} onChange={load.reload} />}
      <div class="columns">
        <section class="card">
          <h2>Games</h2>
          {player.results.map(({ game, won, tied, lost }) => (
            <p key={game}>
              <b>{gameName({ game })}:</b> {won} won, {tied} tied, {lost} lost
            </p>
          ))}
          <Paged
            path={`/players/${id}/tables`}
            items={(page: GamePage) => page.tables}
            empty={me?.id === id ? "No games yet." : "No listed games yet."}
          >
            {(tables) => (
              <TableList tables={tables} empty="">
                {({ seats, unlisted }) => (
                  <>
                    {!seats.some((seat) => seat.id === id) && <span class="tag">Replaced by a substitute</span>}
                    {unlisted && <span class="tag">Unlisted: only you see it here</span>}
                  </>
                )}
              </TableList>
            )}
          </Paged>
        </section>
        <section class="card">
          <h2>How each level came</h2>
          <Paged
            key={player.level}
            path={`/players/${id}/ledger`}
            items={(page: Ledger) => page.entries}
            empty="No levels yet. Each DarkhoundJack in an approved game earns one."
          >
            {(entries) => (
              <ul class="list">
                {entries.map((entry) => (
                  <LedgerEntry key={entry.id} entry={entry} />
                ))}
              </ul>
            )}
          </Paged>
        </section>
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import type { Lobby, TableList as Tables } from "../../../api/tables.ts";
import type { PageProps } from "../../nav/router.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { NotifyMe } from "../../parts/notify-me.tsx";
import { PlayerLink } from "../../parts/player-link.tsx";
import { isMyTurn, TableList } from "../../parts/table-list.tsx";
import { usePage } from "../../ui/page.ts";
import { wanted } from "../../ui/wanted.ts";
import { NewTableForm } from "./new-table.tsx";
import { noteClosingRead } from "./turn-watch.ts";

function MyGames(): VNode | null {
  const { tables = [], offers = [], closed = [] } = useLoad<Tables>("/me/tables", "my-games").data ?? {};
  const unread = closed.filter(({ id }) => wanted.value.closings.includes(id));
  const all = [...offers, ...unread, ...tables.toSorted((a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)))];
  return all.length > 0 ? (
    <section class="card">
      <div class="row spread">
        <h2>My games</h2>
        <NotifyMe label="Notify me on my turn" />
      </div>
      <TableList tables={all} empty="">
        {(table) => (
          <>
            {offers.includes(table) && (
              <a class="button primary" href={`/tables/${table.id}`}>
                A rematch is waiting
              </a>
            )}
            {table.closed && (
              <button type="button" class="button slim" onClick={() => noteClosingRead(table.id)}>
                Dismiss
              </button>
            )}
          </>
        )}
      </TableList>
    </section>
  ) : null;
}

export function LobbyPage({ query }: PageProps): VNode {
  const me = useMe();
  const lobby = useLoad<Lobby>("/lobby", "lobby");
  usePage("Play online");
  return (
    <div class="page">
      <div class="row spread">
        <h1>Play online</h1>
        {me && (
          <p>
            Playing as <PlayerLink player={me} />
          </p>
        )}
      </div>
      {me && <MyGames key={me.id} />}
      <div class="columns">
        <section class="card">
          <h2>Invite friends</h2>
          <NewTableForm query={query} />
        </section>
        <div class="stack">
          <Loaded load={lobby}>
            {({ open, playing }) => (
              <>
                <section class="card">
                  <h2>Join a table</h2>
                  <TableList tables={open} empty="No table is open. Make one, and others can join you here." />
                </section>
                <section class="card">
                  <h2>Watch a game</h2>
                  <TableList tables={playing} empty="Nobody is playing just now." />
                </section>
              </>
            )}
          </Loaded>
        </div>
      </div>
    </div>
  );
}

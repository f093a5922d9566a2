import { ROLL } from "../../../games/game.ts";
import "./online.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isWaiting, playerAt, type Table } from "../../../table/table.ts";
import type { PageProps } from "../../nav/router.ts";
import { Unloaded, UpdateNeeded } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { skinOf } from "../../skins/skins.ts";
import { announce } from "../../ui/announcer.tsx";
import { usePage } from "../../ui/page.ts";
import { TableConnection } from "./connection.ts";
import { tellEvent } from "./event-words.ts";
import { OnlineBoard } from "./online-board.tsx";
import { noteClosingRead } from "./turn-watch.ts";
import { WaitingRoom } from "./waiting-room.tsx";

function OpenTable({ connection, table }: { connection: TableConnection; table: Table }): VNode {
  const history = connection.history.value;
  const nameOf = (player: string | undefined): string => connection.nameOf(player);
  const told = useRef(history.length);
  usePage(table.game.name, skinOf(table.game).mood);

  // The board speaks the moves, each in its time. The rest is spoken as it arrives.
  useEffect(() => {
    for (const change of history.slice(told.current)) {
      const { before, event, after } = change;
      if (event.type !== "rolled" && event.type !== "chose") announce(tellEvent(change, nameOf));
      else if (event.auto && before.position.legal.includes(ROLL))
        announce(`Time ran out for ${nameOf(playerAt(before, event.seat))}.`);
      if (isWaiting(before) && after.status === "playing")
        announce(`${nameOf(after.seats[0]?.player)} opens the game.`);
    }
    told.current = history.length;
  }, [history]);

  useEffect(() => {
    if (table.closedBy) noteClosingRead(table.id);
  }, [table.closedBy]);

  if (isWaiting(table)) return <WaitingRoom connection={connection} table={table} />;
  const last = history.findLast(({ before }) => isWaiting(before));
  if (last?.after.status !== "cancelled") return <OnlineBoard connection={connection} table={table} />;
  return (
    <div class="page narrow">
      <h1>This table has closed</h1>
      <p class="notice">{tellEvent(last, nameOf)}</p>
      <div class="row">
        <a class="button primary" href={`/online?game=${table.game.id}`}>
          Make another table
        </a>
      </div>
    </div>
  );
}

export function TablePage({ params }: PageProps): VNode {
  const [connection] = useState(() => new TableConnection(params.id ?? ""));
  useEffect(() => () => connection.close(), [connection]);
  const me = useMe();
  const { table } = connection;
  if (connection.outdated.value) return <UpdateNeeded />;
  if (table && me !== undefined) return <OpenTable connection={connection} table={table} />;
  return <Unloaded what="table" load={{ error: connection.failure.value, reload: () => connection.refresh() }} />;
}

import { known } from "../../net/known.ts";
import "./online.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { named } from "../../../core/message.ts";
import { ROLL } from "../../../games/game.ts";
import { isWaiting, playerAt, type Table } from "../../../table/table.ts";
import { to } from "../../nav/addresses.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import type { PageProps } from "../../nav/router.ts";
import { Unloaded } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { skinOf } from "../../skins/skins.ts";
import { announce } from "../../ui/announcer.tsx";
import { Say, say, t } from "../../ui/language.tsx";
import { Page, usePage } from "../../ui/page.tsx";
import { TableConnection } from "./connection.ts";
import { tellEvent } from "./event-words.ts";
import { memoryOf } from "./memory.ts";
import { OnlineBoard } from "./online-board.tsx";
import { onwardFrom } from "./onward.ts";
import { noteClosingRead } from "./turn-watch.ts";
import { useTalk } from "./use-talk.ts";
import { WaitingRoom } from "./waiting-room.tsx";

function OpenTable({ connection, table }: { connection: TableConnection; table: Table }): VNode {
  const history = connection.history.value;
  const { nameOf } = connection.names;
  const told = useRef(history.length);
  const talk = useTalk(connection, table);
  usePage(say(table.game.title), skinOf(table.game).mood);

  // The board speaks the moves, each in its time. The rest is spoken as it arrives.
  useEffect(() => {
    for (const change of history.slice(told.current)) {
      const { before, event, after } = change;
      // A cut that comes at once is no news, and the board says when it waits for one.
      if (event.type === "decided" || event.type === "cut") continue;
      if (event.type !== "rolled" && event.type !== "chose") announce(say(tellEvent(change, nameOf)));
      else if (event.auto && before.position.legal.includes(ROLL))
        announce(t("Time ran out for {player}.", { player: named(nameOf(playerAt(before, event.seat))) }));
      if (isWaiting(before) && after.status === "playing")
        announce(t("{player} opens the game.", { player: named(nameOf(playerAt(after, after.position.toMove))) }));
    }
    told.current = history.length;
  }, [history]);

  const isReplaced = table.replaced.includes(known.value?.id ?? "");
  useEffect(() => {
    if (table.closedBy || table.status === "finished" || isReplaced) noteClosingRead(table, isReplaced);
  }, [table.status, table.voids, isReplaced]);

  if (isWaiting(table)) return <WaitingRoom connection={connection} table={table} talk={talk} />;
  const last = history.findLast(({ before }) => isWaiting(before));
  if (last?.after.status !== "cancelled") return <OnlineBoard connection={connection} table={table} talk={talk} />;
  const onward = onwardFrom(table);
  return (
    <div class="page narrow">
      <h1>{t("This table has closed")}</h1>
      <p class="notice">
        <Say words={tellEvent(last, nameOf)} />
      </p>
      <div class="row">
        <a class="button primary" href={onward.path}>
          {onward.label}
        </a>
      </div>
    </div>
  );
}

/** For one that this device has seen. */
function Gone(): VNode {
  return (
    <Page title={t("This table is gone")} narrow>
      <p class="notice" role="alert">
        {t(
          "This device has seen it, but the server no longer has it. The server may have been restored from an older backup.",
        )}
      </p>
      <div class="row">
        <a class="button primary" href={to("lobby")}>
          {t("Play online")}
        </a>
      </div>
    </Page>
  );
}

export function TablePage({ params }: PageProps): VNode {
  const [connection] = useState(() => new TableConnection(params.id ?? ""));
  useEffect(() => () => connection.close(), [connection]);
  const me = useMe();
  const { table } = connection;
  // Who is playing can be learnt after the table has come, and they may owe a cut.
  useEffect(() => connection.audit(), [me?.id]);
  useHoldUpdate(connection.pending.value !== null || connection.alarm.value !== null);
  if (connection.failure.value?.status === 404 && memoryOf(connection.id).commitment) return <Gone />;
  if (table && me !== undefined) return <OpenTable connection={connection} table={table} />;
  return <Unloaded what="table" load={{ error: connection.failure.value, reload: () => connection.refresh() }} />;
}

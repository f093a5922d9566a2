// How much of a table's story is new to this player. It stays new, also through a reload, until it has been read.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Change } from "../../../table/history.ts";
import { isWaiting, playerAt } from "../../../table/table.ts";
import { pause } from "../../nav/pace.ts";
import { known } from "../../net/known.ts";
import { useWaking } from "../../ui/use-waking.ts";
import { wakings } from "../../ui/waking.ts";
import type { TableConnection } from "./connection.ts";
import { addToMemory, memoryOf, type TableMemory } from "./memory.ts";
import type { AtTable } from "./use-talk.ts";

export type Looked = NonNullable<TableMemory["looked"]>;

/** A move of their own shows that they looked, on whichever device. */
function lastOwnAct({ history }: TableConnection): number {
  const isOwn = ({ before, event }: Change): boolean =>
    event.type === "seated"
      ? event.player === known.peek()?.id
      : (event.type === "rolled" || event.type === "chose") &&
        !event.auto &&
        !event.ordered &&
        playerAt(before, event.seat) === known.peek()?.id;
  return history.peek().findLast(isOwn)?.event.seq ?? 0;
}

/** Someone who has never looked has missed no move. */
function lastLook(connection: TableConnection): Looked {
  const { seq = 0, line = "" } = memoryOf(connection.id).looked ?? {};
  return { seq: Math.max(seq, lastOwnAct(connection)) || connection.history.peek().length, line };
}

/** For the waiting room, where all the talk is on show. */
export function useTalkRead({ table: { id }, talk }: Omit<AtTable, "connection">): void {
  const line = talk.lines.at(-1)?.id;
  useLayoutEffect(() => {
    if (line && !document.hidden) addToMemory(id, { looked: { seq: memoryOf(id).looked?.seq ?? 0, line } });
  }, [line, wakings.value]);
}

interface Unread {
  /** Where the player had got to when they last came back to the page. */
  readonly since: Looked;
  readonly missed: number;
  /** How many of those are lines of talk. */
  readonly lines: number;
  catchUp(): void;
}

export function useLooked({ connection, table, talk }: AtTable, onShow: boolean): Unread {
  const { id, seq } = table;
  const me = known.value?.id;
  const line = talk.lines.at(-1)?.id ?? "";
  // Moves after `upTo` were made in front of them.
  const [{ since, upTo }, setReturn] = useState(() => ({ since: lastLook(connection), upTo: seq }));
  const [read, setRead] = useState({ seq: 0, line: "" });
  useWaking(async () => {
    const left = lastLook(connection);
    setReturn({ since: left, upTo: Number.POSITIVE_INFINITY });
    await connection.refresh();
    setReturn({ since: { ...left }, upTo: connection.table?.seq ?? 0 });
  });

  // Whoever has written a line had the story open.
  const own = talk.lines.findLast(({ player, kind }) => player.id === me && kind === "line");
  const events = connection.history.value
    .slice(Math.max(since.seq, read.seq, lastOwnAct(connection), own?.seq ?? 0), upTo)
    .filter(({ before }) => !isWaiting(before)).length;
  const lines = talk.lines.filter(
    (each) => each.player.id !== me && [since.line, read.line, own?.id ?? ""].every((seen) => each.id > seen),
  ).length;

  // Before the paint, so that a reload cannot bring back what has been shown as read.
  useLayoutEffect(() => {
    if (document.hidden || !talk.loaded) return;
    const { looked = since } = memoryOf(id);
    addToMemory(id, { looked: { seq: events > 0 ? looked.seq : seq, line: lines > 0 ? looked.line : line } });
  }, [seq, line, talk.loaded, events, lines]);

  const catchUp = (): void => setRead({ seq, line });
  const [lingered, setLingered] = useState(false);
  useEffect(() => {
    setLingered(false);
    const timer = onShow ? setTimeout(() => setLingered(true), pause("read")) : undefined;
    return () => clearTimeout(timer);
  }, [onShow, since]);
  useEffect(() => void (lingered && !document.hidden && catchUp()), [lingered, seq, line]);

  return { since, missed: events + lines, lines, catchUp };
}

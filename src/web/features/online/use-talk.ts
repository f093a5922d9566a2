import { useEffect, useRef } from "preact/hooks";
import type { Line, Talk } from "../../../api/community.ts";
import { named } from "../../../core/message.ts";
import { seatOf, type Table } from "../../../table/table.ts";
import { api } from "../../net/addresses.ts";
import { get } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { announce } from "../../ui/announcer.tsx";
import { t } from "../../ui/language.tsx";
import { site } from "../../ui/site.ts";
import { useAsked } from "../../ui/use-asked.ts";
import type { TableConnection } from "./connection.ts";

export interface TableTalk extends Omit<Talk, "title" | "next"> {
  readonly title: Line | undefined;
  readonly loaded: boolean;
  /** Absent when the first line is on show. */
  readonly showEarlier: (() => Promise<void>) | undefined;
  reload(): void;
}

/** What the parts of a table's page are given. */
export interface AtTable {
  readonly connection: TableConnection;
  readonly table: Table;
  readonly talk: TableTalk;
}

const readPage = (id: string, cursor?: string): Promise<Talk> => get(api("/tables/:id/talk", { id, cursor }));

/** The latest page, and any earlier lines from `first` on. All are read afresh, since a GM may have hidden any. */
async function readFrom(id: string, first: string | undefined): Promise<Talk> {
  let talk = await readPage(id);
  if (first === undefined || (talk.lines[0]?.id ?? "") <= first) return talk;
  while (talk.next !== null && talk.next > first) {
    const earlier = await readPage(id, talk.next);
    talk = { ...talk, lines: [...earlier.lines, ...talk.lines], next: earlier.next };
  }
  const lines = talk.lines.filter((line) => line.id >= first);
  return { ...talk, lines, next: lines.length < talk.lines.length ? first : talk.next };
}

export function useTalk(connection: TableConnection, table: Table): TableTalk {
  const { id, game } = table;
  const me = known.value?.id;
  const isOff = site.value.kind === "school" || (game.audience === "children" && !site.value.childrenTalk);
  // No line leaves the top as others come, since someone may be reading or hiding it.
  const first = useRef<string | undefined>(undefined);
  const question = isOff ? null : [connection.talked.value, me, seatOf(table, me)].join();
  const { latest, askAgain } = useAsked(question, () => readFrom(id, first.current));
  const { lines = [], mayWrite = false, silenced = false, title, next } = latest ?? {};
  const heard = useRef<string | undefined>(undefined);
  useEffect(() => {
    const fresh = lines.filter(
      (line) => heard.current !== undefined && line.id > heard.current && line.player.id !== me,
    );
    for (const { player, text, kind } of fresh)
      if (text && kind === "line")
        announce(t("{player} says: {text}", { player: named(player.name), text: named(text) }));
    if (latest) heard.current = lines.at(-1)?.id ?? "";
    first.current = [first.current, lines[0]?.id].sort()[0];
  }, [latest]);
  async function showEarlier(cursor: string): Promise<void> {
    first.current = (await readPage(id, cursor)).lines[0]?.id ?? first.current;
    askAgain();
  }
  return {
    lines,
    mayWrite,
    silenced,
    title: title?.text ? title : undefined,
    loaded: isOff || latest !== undefined,
    showEarlier: next ? () => showEarlier(next) : undefined,
    reload: askAgain,
  };
}

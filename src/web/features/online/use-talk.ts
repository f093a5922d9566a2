import { useEffect, useRef, useState } from "preact/hooks";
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
  readonly showEarlier: (() => void) | undefined;
  reload(): void;
}

/** What the parts of a table's page are given. */
export interface AtTable {
  readonly connection: TableConnection;
  readonly table: Table;
  readonly talk: TableTalk;
}

/** All are read afresh, since a GM may have hidden a line on any of them. */
async function latestPages(id: string, count: number, cursor?: string): Promise<Talk> {
  const page = await get(api("/tables/:id/talk", { id, cursor }));
  if (count === 1 || page.next === null) return page;
  const earlier = await latestPages(id, count - 1, page.next);
  return { ...earlier, lines: [...earlier.lines, ...page.lines] };
}

export function useTalk(connection: TableConnection, table: Table): TableTalk {
  const { id, game } = table;
  const me = known.value?.id;
  const isOff = site.value.kind === "school" || (game.audience === "children" && !site.value.childrenTalk);
  const [pages, setPages] = useState(1);
  const question = isOff ? null : [connection.talked.value, me, seatOf(table, me), pages].join();
  const { latest, askAgain } = useAsked(question, () => latestPages(id, pages));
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
  }, [latest]);
  return {
    lines,
    mayWrite,
    silenced,
    title: title?.text ? title : undefined,
    loaded: isOff || latest !== undefined,
    showEarlier: next ? () => setPages(pages + 1) : undefined,
    reload: askAgain,
  };
}

import { useEffect, useRef } from "preact/hooks";
import type { Talk } from "../../../api/community.ts";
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

export interface TableTalk extends Talk {
  readonly title: Talk["lines"][number] | undefined;
  readonly loaded: boolean;
  reload(): void;
}

/** What the parts of a table's page are given. */
export interface AtTable {
  readonly connection: TableConnection;
  readonly table: Table;
  readonly talk: TableTalk;
}

export function useTalk(connection: TableConnection, table: Table): TableTalk {
  const { id, game } = table;
  const me = known.value?.id;
  const isOff = site.value.kind === "school" || (game.audience === "children" && !site.value.childrenTalk);
  const question = isOff ? null : [connection.talked.value, me, seatOf(table, me)].join();
  const { latest, askAgain } = useAsked(question, () => get(api("/tables/:id/talk", { id })));
  const { lines = [], mayWrite = false, silenced = false } = latest ?? {};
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
  const title = lines.findLast(({ kind }) => kind === "title");
  return {
    lines,
    mayWrite,
    silenced,
    title: title?.text ? title : undefined,
    loaded: isOff || latest !== undefined,
    reload: askAgain,
  };
}

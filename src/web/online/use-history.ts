import { useMemo } from "preact/hooks";
import type { TableNews } from "../../api/live.ts";
import { findGame } from "../../games/registry.ts";
import { type Change, historyOf } from "../../table/history.ts";
import { type Load, useLoad } from "../net/load.tsx";

export interface TableHistory {
  readonly history: readonly Change[];
  nameOf(player: string | undefined): string;
}

/** A table's history as it is now, for pages that do not follow it live. */
export function useHistory(id: string): Load<TableHistory> {
  const load = useLoad<TableNews>(`/tables/${id}/events`);
  const news = load.data;
  const data = useMemo<TableHistory | undefined>(
    () =>
      news && {
        history: historyOf(id, news.events, findGame),
        nameOf: (player) => news.people?.[player ?? ""]?.name ?? "…",
      },
    [news],
  );
  return { ...load, data };
}

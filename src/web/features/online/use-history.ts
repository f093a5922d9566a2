import { useMemo } from "preact/hooks";
import type { TableNews } from "../../../api/live.ts";
import { findGame } from "../../../games/registry.ts";
import { type CheckedHistory, checkHistory } from "../../../table/check.ts";
import { ApiError } from "../../net/api.ts";
import { type Load, useLoad } from "../../net/load.tsx";

export interface TableHistory extends CheckedHistory {
  nameOf(player: string | undefined): string;
}

/** A table's history as it is now, for pages that do not follow it live. */
export function useHistory(id: string): Load<TableHistory> {
  const load = useLoad<TableNews>(`/tables/${id}/events?types=all`);
  const news = load.data;
  const data = useMemo<TableHistory | undefined>(
    () =>
      news && {
        ...checkHistory(id, news.events, findGame),
        nameOf: (player) => news.people?.[player ?? ""]?.name ?? "…",
      },
    [news],
  );
  if (!data || (!data.outdated && data.history.length > 0)) return { ...load, data };
  return {
    ...load,
    data: undefined,
    error: new ApiError(409, data.outdated ? "update-needed" : "broken", data.fault ?? ""),
  };
}

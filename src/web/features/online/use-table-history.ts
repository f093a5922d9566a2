import { useMemo } from "preact/hooks";
import { findGame } from "../../../games/registry.ts";
import { type CheckedHistory, checkHistory } from "../../../table/check.ts";
import { api } from "../../net/addresses.ts";
import { ApiError } from "../../net/api.ts";
import { type Load, useLoad } from "../../net/load.tsx";
import { say } from "../../ui/language.tsx";
import { type TableNames, tableNames } from "./names.ts";

export type TableHistory = CheckedHistory & TableNames;

/** A table's history as it is now, for pages that do not follow it live. */
export function useTableHistory(id: string): Load<TableHistory> {
  const load = useLoad(api("/tables/:id/events", { id }));
  const news = load.data;
  const data = useMemo<TableHistory | undefined>(
    () =>
      news && {
        ...checkHistory(id, news.events, findGame),
        ...tableNames(() => news.people ?? {}),
      },
    [news],
  );
  if (!data || (!data.outdated && data.history.length > 0)) return { ...load, data };
  return {
    ...load,
    data: undefined,
    error: new ApiError(409, data.outdated ? "update-needed" : "broken", say(data.fault ?? "")),
  };
}

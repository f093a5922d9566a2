import type { TableView } from "../../../api/tables.ts";
import { strengthOf } from "../../../people/bots.ts";
import { seatOf, type Table } from "../../../table/table.ts";
import type { Action } from "../../board/actions.tsx";
import { go } from "../../nav/router.ts";
import { type ApiError, post } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { useLoad } from "../../net/load.tsx";
import type { Task } from "../../ui/form.tsx";
import { sitAt } from "./sit.ts";

async function joinRematch(id: string): Promise<void> {
  const next = await post<TableView>(`/tables/${id}/rematch`);
  if (next.status === "open") {
    // With no seat to be had, the table itself shows why.
    await sitAt(next).catch((error: ApiError) => {
      if (error.code !== "table-full" && error.code !== "seats-reserved") throw error;
    });
  }
  go(`/tables/${next.id}`);
}

/** A finished game's button for its rematch, going by how that table stands now. */
export function useRematch(table: Table, task: Task): Action | null {
  const me = known.value?.id;
  const played = seatOf(table, me) !== -1;
  const next = useLoad<TableView>(table.rematch && `/tables/${table.rematch}`, played ? "my-games" : "lobby").data;
  const offer = { label: "Rematch", enabled: !task.busy, run: () => task.run(() => joinRematch(table.id)) };
  if (!next || next.status === "cancelled") return played ? offer : null;

  const visit = (label: string): Action => ({ label, enabled: true, run: () => go(`/tables/${next.id}`) });
  if (next.seats.some(({ id }) => id === me)) return visit("Go to the rematch");
  if (!played || next.status !== "open") return visit("Watch the rematch");
  const awaitsMe = next.kept.some(({ id }) => id === me) && next.seats.some(({ id }) => !strengthOf(id));
  return { ...offer, preview: awaitsMe ? { text: "A rematch is waiting for you" } : null };
}

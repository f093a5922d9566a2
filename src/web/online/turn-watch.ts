import type { TableList, TableView } from "../../api/tables.ts";
import { go } from "../app/router.ts";
import { get } from "../net/api.ts";
import { follow } from "../net/feed.ts";
import { turnsWaiting } from "../ui/page.ts";
import { gameName, isMyTurn } from "./table-list.tsx";

function notify(table: TableView): void {
  if (!document.hidden || globalThis.Notification?.permission !== "granted") return;
  const title = `Your turn at ${gameName(table)}`;
  const path = `/tables/${table.id}`;
  const options = { body: table.seats.map(({ name }) => name).join(", "), tag: table.id, data: path };
  try {
    new Notification(title, options).onclick = () => {
      focus();
      go(path);
    };
  } catch {
    // Android allows them only through a service worker.
    navigator.serviceWorker?.ready.then((worker) => worker.showNotification(title, options));
  }
}

/** Keeps the tab's title in step with the signed-in player's games, until the returned function is called. */
export function watchTurns(): () => void {
  let watching = true;
  async function refresh(): Promise<void> {
    const mine = (await get<TableList>("/me/tables").catch(() => null))?.tables.filter(isMyTurn);
    if (!mine || !watching) return;
    for (const table of mine) if (!turnsWaiting.value.includes(table.id)) notify(table);
    turnsWaiting.value = mine.map(({ id }) => id);
  }
  refresh();
  const stop = follow("my-games", refresh);
  return () => {
    watching = false;
    stop();
    turnsWaiting.value = [];
  };
}

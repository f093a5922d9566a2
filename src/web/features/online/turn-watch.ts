import { computed, effect, untracked } from "@preact/signals";
import type { Waiting } from "../../../api/gm.ts";
import type { TableList, TableView } from "../../../api/tables.ts";
import { go } from "../../nav/router.ts";
import { get, refreshMe } from "../../net/api.ts";
import { follow } from "../../net/feed.ts";
import { known } from "../../net/known.ts";
import { gameName, isMyTurn } from "../../parts/table-list.tsx";
import { announce } from "../../ui/announcer.tsx";
import { NOT_WANTED, type Wanted, wanted } from "../../ui/wanted.ts";
import { memoryOf, note } from "./memory.ts";

function notify(title: string, body: string, path: string): void {
  if (!document.hidden || globalThis.Notification?.permission !== "granted") return;
  const options = { body, tag: path, data: path };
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

function update(change: Partial<Wanted>): void {
  wanted.value = { ...wanted.peek(), ...change };
}

export function noteClosingRead(table: string): void {
  note(table, { closingRead: true });
  update({ closings: wanted.peek().closings.filter((id) => id !== table) });
}

function showTables({ tables, offers, closed }: TableList): void {
  const lists: ["turns" | "offers" | "closings", string, TableView[]][] = [
    ["turns", "Your turn at", tables.filter(isMyTurn)],
    ["offers", "A rematch of", offers],
    ["closings", "A GM has closed your table of", closed.filter(({ id }) => !memoryOf(id).closingRead)],
  ];
  for (const [name, title, list] of lists) {
    for (const table of list.filter(({ id }) => !wanted.peek()[name].includes(id))) {
      const body = table.closed?.reason ?? table.seats.map((seat) => seat.name).join(", ");
      notify(`${title} ${gameName(table)}`, body, `/tables/${table.id}`);
    }
    update({ [name]: list.map(({ id }) => id) });
  }
}

function showDesk(waiting: Waiting): void {
  const { calls, approvals } = wanted.peek();
  const news =
    waiting.calls > calls
      ? "A player has called the GM"
      : waiting.approvals > approvals
        ? "A game is waiting for approval"
        : null;
  if (news) {
    notify(news, "Open the GM's desk.", "/gm");
    announce(`${news}.`);
  }
  update(waiting);
}

/** Keeps reading a route, until the returned function is called. */
function watch<Answer>(topic: "my-games" | "lobby", path: string, show: (answer: Answer) => void): () => void {
  let latest = 0;
  async function refresh(): Promise<void> {
    const turn = ++latest;
    const answer = await get<Answer>(path).catch(() => null);
    if (answer && turn === latest) show(answer);
  }
  refresh();
  const stop = follow(topic, refresh);
  return () => {
    latest++;
    stop();
  };
}

/** Keeps every page in step with the signed-in player, and with where they are wanted. Returns the way to stop. */
export function watchTurns(): () => void {
  const isGm = computed(() => known.value?.gm === true);
  const stops = [
    follow("me", () => refreshMe().catch(() => {})),
    watch("my-games", "/me/tables", showTables),
    effect(() =>
      isGm.value ? untracked(() => watch("lobby", "/gm/waiting", showDesk)) : update({ calls: 0, approvals: 0 }),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    wanted.value = NOT_WANTED;
  };
}

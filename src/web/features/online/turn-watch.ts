import { computed, effect, untracked } from "@preact/signals";
import type { Waiting } from "../../../api/gm.ts";
import type { TableList, TableView } from "../../../api/tables.ts";
import { commas, named, type Words } from "../../../core/message.ts";
import { to } from "../../nav/addresses.ts";
import { go } from "../../nav/router.ts";
import { type Address, api } from "../../net/addresses.ts";
import { type ApiError, get, refreshMe } from "../../net/api.ts";
import { follow } from "../../net/feed.ts";
import { known } from "../../net/known.ts";
import { canPush, notified, subscribe } from "../../net/push.ts";
import { shownName } from "../../parts/stored-words.ts";
import { isMyTurn, isSeated } from "../../parts/table-list.tsx";
import { gameTitle } from "../../parts/table-words.ts";
import { announce } from "../../ui/announcer.tsx";
import { languageName, sayPlainly, t } from "../../ui/language.tsx";
import { recallText } from "../../ui/storage.ts";
import { latestOnly } from "../../ui/use-asked.ts";
import { NOT_WANTED, type Wanted, wanted } from "../../ui/wanted.ts";
import { addToMemory, cutKey, memoryOf } from "./memory.ts";

/** For a browser that has no push service. One that has stopped its notices has a null in their place. */
function notify(title: string, body: string, path: string): void {
  if (!document.hidden || globalThis.Notification?.permission !== "granted" || recallText("notified") !== null) return;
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

export function noteClosingRead({ id: table, voids }: Pick<TableView, "id" | "voids">, isReplaced: boolean): void {
  addToMemory(table, { closingRead: true, voids, replacedRead: isReplaced });
  update({ closings: wanted.peek().closings.filter((id) => id !== table) });
}

function isUnread(table: TableView): boolean {
  const { closingRead, voids = 0, replacedRead } = memoryOf(table.id);
  return !closingRead || (isSeated(table) ? table.voids > voids : !replacedRead);
}

/** The tables whose cut could not be made from here, so that the player must look. */
const uncut = new Set<string>();

const RECUT_MS = 4000;
const CUT_TRIES = 5;

async function cut(id: string, tries = 1): Promise<void> {
  const made = await import("./cutting.ts")
    .then(({ cutFromAfar }) => cutFromAfar(id))
    .catch((error: ApiError) => error.status === 409 || (!error.isRefusal && tries < CUT_TRIES && "later"));
  if (made === "later") return void setTimeout(() => cut(id, tries + 1), tries * RECUT_MS);
  if (made) return void uncut.delete(id);
  uncut.add(id);
  update({ turns: [...new Set([...wanted.peek().turns, id])] });
}

function showTables({ tables, offers, closed, finished }: TableList): void {
  const mine = tables.filter(isMyTurn);
  for (const table of mine) if (table.toCut !== null) cut(table.id);
  const lists: ["turns" | "offers" | "closings", (game: Words, table: TableView) => string, TableView[]][] = [
    [
      "turns",
      (game) => t("Your turn at {game}", { game }),
      mine.filter(({ id, toCut }) => toCut === null || uncut.has(id)),
    ],
    ["offers", (game) => t("A seat is kept for you at {game}", { game }), offers],
    [
      "closings",
      (game, table) =>
        isSeated(table) ? t("Your game of {game} is over", { game }) : t("A GM gave your seat to a substitute."),
      [...closed, ...finished].filter(isUnread),
    ],
  ];
  for (const [name, title, list] of lists) {
    for (const table of list.filter(({ id }) => !wanted.peek()[name].includes(id))) {
      const body = table.closed?.reason ?? sayPlainly(commas(table.seats.map(shownName).map(named)));
      notify(title(gameTitle(table), table), body, to("table", { id: table.id }));
    }
    update({ [name]: list.map(({ id }) => id) });
  }
}

const NOTHING_WAITING: Waiting = { calls: 0, approvals: 0, joiners: 0 };
let lastWaiting = NOTHING_WAITING;

function showDesk(waiting: Waiting): void {
  const headlines = [
    ["calls", t("A player has called the GM")],
    ["approvals", t("A game is waiting for approval")],
    ["joiners", t("Someone is asking to join")],
  ] as const;
  const [, news] = headlines.find(([kind]) => waiting[kind] > lastWaiting[kind]) ?? [];
  lastWaiting = waiting;
  if (news) {
    notify(news, t("Open the GM's desk."), to("desk"));
    announce(t("{headline}.", { headline: news }));
  }
  update({ calls: waiting.calls, approvals: waiting.approvals + waiting.joiners });
}

/** Keeps reading a route, until the returned function is called. */
function watch<Answer>(
  topic: "my-games" | "lobby",
  address: Address<Answer>,
  show: (answer: Answer) => void,
): () => void {
  const reader = latestOnly(() => get(address), show);
  const refresh = (): Promise<void> => reader.ask().catch(() => {});
  refresh();
  const unfollow = follow(topic, refresh);
  return () => {
    reader.stop();
    unfollow();
  };
}

/** Keeps every page in step with the signed-in player, and with where they are wanted. Returns the way to stop. */
export function watchTurns(): () => void {
  cutKey();
  const lang = computed(languageName);
  function renewNotices(): void {
    if (canPush() && notified.value === known.value?.id && Notification.permission === "granted")
      subscribe().catch(() => {});
  }
  const isGm = computed(() => known.value?.gm === true);
  const stops = [
    // Now, and whenever the language changes.
    lang.subscribe(renewNotices),
    follow("me", () => refreshMe().catch(() => {})),
    watch("my-games", api("/me/tables"), showTables),
    effect(() =>
      isGm.value ? untracked(() => watch("lobby", api("/gm/waiting"), showDesk)) : showDesk(NOTHING_WAITING),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    wanted.value = NOT_WANTED;
    lastWaiting = NOTHING_WAITING;
  };
}

import { generateRequestDetails, type PushSubscription } from "web-push";
import { allOf, message, named, type Words } from "../../core/message.ts";
import { tellWinners } from "../../games/story.ts";
import { listGms } from "../../store/gms.ts";
import { ordersAt } from "../../store/orders.ts";
import { addOutgoing } from "../../store/outbox.ts";
import { findPeople, personIn } from "../../store/players.ts";
import type { ExtraWrite } from "../../store/projections.ts";
import { dropSubscription, findSubscription, isLooking, subscriptionsOf } from "../../store/subscriptions.ts";
import type { News, NewsKind } from "../../table/news.ts";
import { orderedMove } from "../../table/orders.ts";
import { awaited } from "../../table/seating.ts";
import { legalMoves, mover, playerAt, type Table } from "../../table/table.ts";
import { LANGUAGES, type LanguageName } from "../../words/languages.ts";
import { mayPushTo } from "../base/push-hosts.ts";
import { speakerOf } from "../base/speakers.ts";
import type { Services } from "../services.ts";
import type { Presence } from "../streams/presence.ts";
import { backOff, type Deliver } from "./outbox-sender.ts";

/** Each subscription is a receiver of its own. */
export const PUSH = "push ";
const PATIENCE_MS = 10_000;
const DAY_SECONDS = 86_400;

interface Stored {
  readonly kind: NewsKind;
  readonly table: string;
  readonly seq: number;
  /** A turn is the same one until somebody moves. */
  readonly moves: number;
  readonly player: string;
  readonly at: number;
}

const movesAt = ({ steps }: Table): number => steps.filter(({ kind }) => kind !== "leave").length;

function concerned({ kind, seats }: News, table: Table): string[] {
  if (kind === "offer") return seats.flatMap((seat) => table.kept[seat] ?? []);
  if (kind === "turn" || kind === "hurry") return seats.flatMap((seat) => playerAt(table, seat) ?? []);
  const seated = table.seats.flatMap((seat) => seat?.player ?? []);
  return kind === "ruling" ? [...seated, ...table.replaced] : kind === "result" ? seated : [];
}

export function queueForPush(presence: Presence, news: News, table: Table, at: number): ExtraWrite | undefined {
  const forGms = news.kind === "approval" || news.kind === "call";
  const players = concerned(news, table).filter((player) => presence.isSubscribed(player));
  if (!forGms && players.length === 0) return undefined;
  return async (transaction) => {
    const ids = forGms ? (await listGms(transaction)).map(({ id }) => id) : players;
    for (const { id, player_id: player } of ids.length > 0 ? await subscriptionsOf(transaction, ids) : []) {
      const stored: Stored = { kind: news.kind, table: table.id, seq: table.seq, moves: movesAt(table), player, at };
      await addOutgoing(transaction, PUSH + id, JSON.stringify(stored), at);
    }
  };
}

/** What a notice says now, or null if it has been overtaken. */
async function wordsOf(
  { store, tables }: Services,
  { kind, player, seq, moves }: Stored,
  table: Table,
): Promise<[title: Words, body: Words] | null> {
  const seated = table.seats.flatMap((seat) => seat?.player ?? []);
  const people = await findPeople(store.db, seated);
  const names = seated.map((id) => personIn(people, id).name);
  const players = message("notice.players", {
    players: allOf(names.filter((_, index) => seated[index] !== player).map(named)),
  });
  const game = table.game.title;
  const isAsked = async (): Promise<boolean> =>
    moves === movesAt(table) &&
    playerAt(table, mover(table)) === player &&
    legalMoves(table).length > 0 &&
    !(await ordersAt(store.db, table.id)).some((orders) => orderedMove(table, orders));
  switch (kind) {
    case "turn":
      return (await isAsked()) ? [message("notice.turn", { game }), players] : null;
    case "hurry":
      return (await isAsked()) ? [message("notice.hurry", { game }), players] : null;
    case "offer":
      return awaited(table).includes(player) ? [message("notice.offer", { game }), players] : null;
    case "result":
      return table.status === "finished" ? [tellWinners(table.position.winners, names), game] : null;
    case "approval":
      return table.status === "awaiting-approval" ? [message("notice.approval"), players] : null;
    case "call":
      return [message("notice.call"), players];
    default: {
      const { event } = (await tables.history(table.id))[seq - 1] ?? {};
      return event && "reason" in event ? [message("notice.ruling", { game }), named(event.reason)] : null;
    }
  }
}

export function deliverByPush(services: Services): Deliver {
  const { store, tables, keys, pushHosts, now, log } = services;
  return async ({ receiver, message: text, tries }) => {
    const stored = JSON.parse(text) as Stored;
    const row = await findSubscription(store.db, receiver.slice(PUSH.length));
    if (row?.player_id !== stored.player || now() - stored.at > DAY_SECONDS * 1000) return null;
    const { lang = "en", ...subscription } = JSON.parse(row.data) as PushSubscription & { lang?: LanguageName };
    const [table] = await tables.readAll([stored.table]);
    const words = table && (await wordsOf(services, stored, table));
    if (
      !words ||
      !mayPushTo(subscription.endpoint, pushHosts) ||
      (await isLooking(store.db, table.id, stored.player, now()))
    )
      return null;

    const [title, body] = words.map((each) => speakerOf(lang).onScreen(each));
    const path = stored.kind === "approval" || stored.kind === "call" ? "gm" : `tables/${table.id}`;
    const notice = { title, body, path, tag: table.id, lang, dir: LANGUAGES[lang].direction };
    const request = generateRequestDetails(subscription, JSON.stringify(notice), {
      TTL: DAY_SECONDS,
      // A notice that the phone has not yet fetched is replaced too.
      topic: table.id,
      vapidDetails: { ...keys.push, subject: row.site.replace(/^http:/, "https:") },
    });
    const { "Content-Length": _, ...headers } = request.headers;
    const response = await fetch(subscription.endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(request.body ?? []),
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => null);
    await response?.body?.cancel().catch(() => {});
    if (response?.ok) return null;
    if (response?.status === 404 || response?.status === 410) await dropSubscription(store.db, row.id);
    else log.warn({ status: response?.status ?? "unreachable", tries }, "a push service did not take a notice");
    return backOff(response, tries);
  };
}

import { generateRequestDetails, type PushSubscription } from "web-push";
import { DAY_MS } from "../../core/days.ts";
import { allOf, message, named, sentences, type Words } from "../../core/message.ts";
import { isSeeking, seekersDevices } from "../../store/availability.ts";
import { listGms } from "../../store/gms.ts";
import { addOutgoing } from "../../store/outbox.ts";
import { findPeople, personIn } from "../../store/players.ts";
import type { ExtraWrite } from "../../store/projections.ts";
import { dropSubscription, findSubscription, isLooking, subscriptionsOf } from "../../store/subscriptions.ts";
import { isSlow, MISSES_TO_FORFEIT } from "../../table/clock.ts";
import { isIntervention } from "../../table/events.ts";
import type { Change } from "../../table/history.ts";
import { type News, type NewsKind, turnOf } from "../../table/news.ts";
import { tellResult } from "../../table/results.ts";
import { awaited, wantsOneMore } from "../../table/seating.ts";
import { playerAt, playersOf, seatOf, type Table, toCut } from "../../table/table.ts";
import { LANGUAGES, type LanguageName } from "../../words/languages.ts";
import { mayPushTo } from "../base/push-hosts.ts";
import { speakerOf } from "../base/speakers.ts";
import type { Services } from "../services.ts";
import type { Presence } from "../streams/presence.ts";
import { mayHearAdvert } from "./adverts.ts";
import { backOff, type Deliver } from "./outbox-sender.ts";
import { post } from "./post.ts";
import { isAsked, reportOf } from "./reports.ts";
import { vapidSigner } from "./vapid.ts";

/** Each subscription is a receiver of its own. */
export const PUSH = "push ";
/** Whoever waits at a table that is not slow will not wait for long. */
const LIVE_ADVERT_MS = 15 * 60_000;
/** A push service keeps none for longer, and a holiday can put a deadline further off. */
const LONGEST_LIFE_MS = 28 * DAY_MS;
/** One browser's subscription may be broken. So many failures with no success between them are the server's. */
const FAILURES_IN_A_ROW = 5;

interface Stored {
  readonly kind: NewsKind;
  readonly table: string;
  readonly seq: number;
  /** Its `turnOf`. */
  readonly moves: number;
  readonly player: string;
  readonly at: number;
}

function concerned({ kind, seats }: News, table: Table): string[] {
  if (kind === "offer" || kind === "no-game") return seats.flatMap((seat) => table.kept[seat] ?? []);
  if (kind === "turn" || kind === "hurry" || kind === "missed")
    return seats.flatMap((seat) => playerAt(table, seat) ?? []);
  const seated = playersOf(table);
  return kind === "ruling" ? [...seated, ...table.replaced] : kind === "result" ? seated : [];
}

export function queueForPush(
  presence: Pick<Presence, "isSubscribed">,
  news: News,
  table: Table,
  at: number,
): ExtraWrite | undefined {
  const forGms = news.kind === "approval" || news.kind === "call";
  const players = concerned(news, table).filter((player) => presence.isSubscribed(player));
  if (!forGms && news.kind !== "wanted" && players.length === 0) return undefined;
  return async (transaction) => {
    const ids = forGms ? (await listGms(transaction)).map(({ id }) => id) : players;
    const devices = ids.length > 0 ? await subscriptionsOf(transaction, ids) : [];
    for (const { id, player_id: player } of news.kind === "wanted" ? await seekersDevices(transaction) : devices) {
      const stored: Stored = { kind: news.kind, table: table.id, seq: table.seq, moves: turnOf(table), player, at };
      await addOutgoing(transaction, PUSH + id, JSON.stringify(stored), at);
    }
  };
}

type Notice = readonly [title: Words, body: Words, urgent?: "turn" | "missed"];

/** What a notice says now, or null if it has been overtaken. */
async function noticeOf(services: Services, stored: Stored, table: Table): Promise<Notice | null> {
  const { db } = services.store;
  const { kind, player, seq, moves } = stored;
  const seated = table.seats.flatMap((seat) => seat?.player ?? []);
  const people = await findPeople(db, seated);
  const names = seated.map((id) => personIn(people, id).name);
  const players = message("notice.players", {
    players: allOf(
      playersOf(table)
        .flatMap((id) => (id === player ? [] : personIn(people, id).name))
        .map(named),
    ),
  });
  const game = table.game.title;
  const seat = seatOf(table, player);
  const missed = table.status === "playing" && !table.position.left[seat] ? (table.seats[seat]?.missed ?? 0) : 0;
  // Each notice replaces the last, so the warning is in every one until the player has moved.
  const warning = missed > 0 ? message("notice.forfeit-warning", { left: MISSES_TO_FORFEIT - missed }) : null;
  const isTheirs = (): Promise<boolean> => isAsked(services, table, player, moves);
  const cuts = toCut(table) === seat;
  const turn = cuts ? message("notice.cut", { game }) : message("notice.turn", { game });
  const detail = cuts ? sentences(warning, message("notice.how-to-cut")) : (warning ?? players);
  switch (kind) {
    case "turn":
      return (await isTheirs()) ? [turn, detail, "turn"] : null;
    case "hurry":
      return (await isTheirs()) ? [message("notice.hurry", { game }), detail, "turn"] : null;
    case "missed":
      return warning && [message("notice.missed", { game }), warning, "missed"];
    case "offer":
      if (!awaited(table).includes(player)) return null;
      return table.settings.tournament
        ? [message("notice.tournament"), message("notice.take-seat"), "turn"]
        : [message("notice.offer", { game }), players];
    case "wanted": {
      const isFree = seat === -1 && services.tables.holidays.awayAmong([player]).length === 0;
      return isFree && wantsOneMore(table) && (await isSeeking(db, player))
        ? [message("notice.wanted", { game }), players]
        : null;
    }
    case "no-game":
      return [
        table.late.includes(table.kept.indexOf(player)) ? message("notice.seat-missed") : message("notice.no-game"),
        message("notice.see-tournament"),
      ];
    case "approval":
      return table.status === "awaiting-approval" ? [message("notice.approval"), players] : null;
    case "call":
      return [message("notice.call"), players];
    case "result": {
      if (table.status !== "finished") return null;
      const cause = (await reportOf(services, table.id, seq))?.incident;
      return [tellResult(table.settings, table.position.winners, names), cause ?? game];
    }
    default: {
      const report = await reportOf(services, table.id, seq);
      const title = report && titleOf(report.change, player);
      if (!title || !report.incident) return null;
      // It replaces the notice of their turn, and so must stand in for it.
      const body = sentences(warning, report.incident);
      return (await isTheirs()) ? [turn, body, "turn"] : [title, body];
    }
  }
}

/** Of an incident. Null for one that the reader made, or that the game's result will tell them of. */
function titleOf({ before, event, after }: Change, reader: string): Words | null {
  const game = before.game.title;
  const isOwn = "seat" in event && playerAt(before, event.seat) === reader;
  if (isOwn && (event.type === "timed-out" || event.type === "forfeited" || event.type === "dropped"))
    return message("notice.forfeit", { game });
  if (isIntervention(event)) return message("notice.ruling", { game });
  return isOwn || after.status === "finished" || before.status === "open" ? null : message("notice.exit", { game });
}

function pathOf(kind: NewsKind, { id, settings }: Table): string {
  if (kind === "approval" || kind === "call") return "gm";
  return kind === "no-game" ? `tournaments/${settings.tournament}` : `tables/${id}`;
}

export function deliverByPush(services: Services): Deliver {
  const { store, tables, keys, pushHosts, publicUrl, health, now, log } = services;
  const authorization = vapidSigner(keys.push, now);
  let failed = { count: 0, at: 0, reason: "" };
  health.watch(() =>
    failed.count >= FAILURES_IN_A_ROW && now() - failed.at < DAY_MS
      ? { what: "push", reason: `Push services are not taking notices: ${failed.reason}` }
      : undefined,
  );
  return async ({ receiver, message: text, tries }) => {
    const stored = JSON.parse(text) as Stored;
    const row = await findSubscription(store.db, receiver.slice(PUSH.length));
    if (row?.player_id !== stored.player) return null;
    const { lang = "en", ...subscription } = JSON.parse(row.data) as PushSubscription & { lang?: LanguageName };
    const [table] = await tables.readAll([stored.table]);
    if (!table || !mayPushTo(subscription.endpoint, pushHosts)) return null;
    const [heading, words = "", urgent] = (await noticeOf(services, stored, table)) ?? [];
    const usualLife = stored.kind === "wanted" && !isSlow(table) ? LIVE_ADVERT_MS : DAY_MS;
    const lifeMs = ((urgent === "turn" ? tables.deadline(table) : null) ?? stored.at + usualLife) - now();
    if (!heading || lifeMs <= 0 || (await isLooking(store.db, table.id, stored.player, now()))) return null;
    if (stored.kind === "wanted" && tries === 1 && !(await mayHearAdvert(store.db, row.id, now()))) return null;

    const [title, body] = [heading, words].map((each) => speakerOf(lang).onScreen(each));
    const notice = {
      title,
      body,
      path: pathOf(stored.kind, table),
      tag: table.id,
      lang,
      dir: LANGUAGES[lang].direction,
    };
    const request = generateRequestDetails(subscription, JSON.stringify(notice), {
      TTL: Math.ceil(Math.min(lifeMs, LONGEST_LIFE_MS) / 1000),
      // A sleeping phone is woken only for a high one.
      urgency: urgent ? "high" : "normal",
      // A notice that the phone has not yet fetched is replaced too.
      topic: table.id,
    });
    const { "Content-Length": _, ...headers } = request.headers;
    const answer = await post(
      new URL(subscription.endpoint),
      { ...headers, Authorization: authorization(subscription.endpoint, publicUrl ?? row.site) },
      new Uint8Array(request.body ?? []),
    );
    const { taken, status, reason } = answer;
    if (taken) {
      failed.count = 0;
      return null;
    }
    if (status === 404 || status === 410) await dropSubscription(store.db, row.id);
    else {
      failed = { count: failed.count + 1, at: now(), reason: `${status ?? "unreachable"} ${reason}`.trim() };
      log.warn({ status: status ?? "unreachable", reason, tries }, "a push service did not take a notice");
    }
    return backOff(answer, tries);
  };
}

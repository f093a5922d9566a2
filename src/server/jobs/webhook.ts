import { isDeepStrictEqual } from "node:util";
import type { WebhookState } from "../../api/community.ts";
import { DAY_MS } from "../../core/days.ts";
import { DAY_SECONDS, HOUR_MS } from "../../core/durations.ts";
import { allOf, message, named, type Words } from "../../core/message.ts";
import { endsRound } from "../../games/story.ts";
import { strengthOf } from "../../people/bots.ts";
import { escapeMarkdown } from "../../people/markup.ts";
import { addOutgoing } from "../../store/outbox.ts";
import { findPeople, personIn } from "../../store/players.ts";
import type { ExtraWrite } from "../../store/projections.ts";
import { isOn, isSchool, readSetting } from "../../store/settings.ts";
import { privateAmong } from "../../store/tables.ts";
import { readWebhookState, saveWebhookState } from "../../store/webhook-state.ts";
import { isSlow } from "../../table/clock.ts";
import { isPurge } from "../../table/events.ts";
import { type News, type NewsKind, turnOf } from "../../table/news.ts";
import { tellResult } from "../../table/results.ts";
import { wantsOneMore } from "../../table/seating.ts";
import { isPrivate, type Table, toCut } from "../../table/table.ts";
import type { Tournament } from "../../tournament/tournament.ts";
import { inEnglish } from "../../words/english.ts";
import type { Services } from "../services.ts";
import { backOff, type Deliver } from "./outbox-sender.ts";
import { type Answer, post } from "./post.ts";
import { isAsked, type Report, reportOf, willOrdersPlay } from "./reports.ts";
import { linesOfPost, postOf, type TournamentPost } from "./tournament-posts.ts";

export const WEBHOOK = "webhook";
const MAX_AGE_MS = DAY_MS;

/** What the webhook is to be told. Names are looked up when it is sent. */
interface Stored extends News {
  readonly at: number;
  readonly table: string;
  /** 0.1.0 stored none. */
  readonly seq?: number;
  /** A plain string in what 0.1.0 stored. */
  readonly game: Words;
  readonly players: readonly string[];
  /** The players' levels at the time, where a round may have raised one. 0.2.0 stored none. */
  readonly levels?: readonly number[];
}

/** A game against the computer has no story but its result. */
function hasStory(table: Table): boolean {
  return !table.seats.some((seat) => strengthOf(seat?.player));
}

function isWorthTelling(kind: NewsKind, table: Table): boolean {
  // A purge may close thousands.
  if (table.closedBy && isPurge(table.closedBy)) return false;
  // A tournament's round has many games, so only their results and levels are told.
  if (table.settings.tournament && (kind === "start" || kind === "round"))
    return kind === "round" && table.levels.at(-1)?.roll === table.rolls;
  if (kind === "start" || kind === "round") return hasStory(table);
  return kind === "turn" ? isSlow(table) : kind !== "offer" && kind !== "missed" && kind !== "no-game";
}

/** Only where it bears on what the webhook has been told of the table. */
function incidentIn({ change: { before, after }, incident }: Report): Words[] {
  const bears = hasStory(before) ? before.status !== "open" : [before.status, after.status].includes("finished");
  return incident && bears ? [incident] : [];
}

/** A message is stored with the change that it tells of, and sent later, so the receiver never holds up play. */
export function queueForWebhook(news: News, table: Table, at: number): ExtraWrite | undefined {
  if (isPrivate(table) || !isWorthTelling(news.kind, table)) return undefined;
  const players = table.seats.map((seat) => (seat && !seat.absent ? seat.player : ""));
  const stored: Stored = { ...news, at, table: table.id, seq: table.seq, game: table.game.title, players };
  return async (transaction) => {
    if (news.kind === "turn" && !(await isOn(transaction, "everyTurn"))) return;
    const people = table.levels.at(-1)?.roll === table.rolls ? await findPeople(transaction, players) : undefined;
    const levels = people && players.map((id) => personIn(people, id).level);
    await addOutgoing(transaction, WEBHOOK, JSON.stringify({ ...stored, levels } satisfies Stored), at);
  };
}

export function queuePost(before: Tournament | undefined, after: Tournament, at: number): ExtraWrite | undefined {
  const stored = postOf(before, after, at);
  return stored && ((transaction) => addOutgoing(transaction, WEBHOOK, JSON.stringify(stored), at));
}

/** The lines of a message, or none if it is no longer true. */
async function linesOf(services: Services, stored: Stored): Promise<Words[]> {
  const { store, tables, now } = services;
  const { kind, seats, players, seq = 0 } = stored;
  const people = await findPeople(store.db, players);
  const names = players.map((id) => (id ? personIn(people, id).name : ""));
  const who = allOf(seats.map((seat) => named(names[seat] ?? "")));

  function roundIn({ change: { before, after } }: Report): Words[] {
    if (!endsRound(before.position, after.position)) return [];
    const raised = after.levels.slice(before.levels.length).flatMap(({ player }) => {
      const level = stored.levels?.[players.indexOf(player)];
      return level ? message("webhook.level", { who: named(personIn(people, player).name), level }) : [];
    });
    return [message("webhook.round", { ...after.game.narrator.round(after.position, names) }), ...raised];
  }

  async function hurry(): Promise<Words[]> {
    const table = await tables.read(stored.table);
    const left = (tables.deadline(table) ?? 0) - now();
    return table.seq === seq && left > 0 ? [message("webhook.hurry", { who, hours: Math.ceil(left / HOUR_MS) })] : [];
  }

  async function wanted(): Promise<Words[]> {
    const table = await tables.read(stored.table);
    const seconds = table.settings.clock ?? 0;
    const clock = isSlow(table) ? "slow" : seconds > 0 ? "live" : "none";
    return wantsOneMore(table) ? [message("webhook.wanted", { clock, days: seconds / DAY_SECONDS })] : [];
  }

  /** Not one that orders play, or a cut that has been made. */
  async function turn(): Promise<Words[]> {
    const history = await tables.history(stored.table);
    const [then, table] = [history[seq - 1]?.after, history.at(-1)?.after];
    if (!then || !table) return [];
    if (toCut(then) !== null)
      return (await isAsked(services, table, players[toCut(then) ?? 0] ?? "", turnOf(then)))
        ? [message("webhook.cut", { who })]
        : [];
    const move = history.slice(seq).find(({ after }) => turnOf(after) !== turnOf(then))?.event;
    const byOrders = move ? "ordered" in move : await willOrdersPlay(store.db, table);
    return byOrders ? [] : [message("webhook.turn", { who })];
  }

  const report = (): Promise<Report | undefined> => reportOf(services, stored.table, seq);
  async function outcome(...first: Words[]): Promise<Words[]> {
    const told = await report();
    return told?.voided ? [] : [...first, ...(told ? roundIn(told) : [])];
  }

  const tellers: Partial<Record<NewsKind, () => Words[] | Promise<Words[]>>> = {
    approval: () => [message("webhook.approval")],
    call: () => [message("webhook.call", { who })],
    start: () => [message("webhook.start")],
    turn,
    result: async () => outcome(tellResult((await tables.read(stored.table)).settings, seats, names)),
    round: outcome,
    ruling: () => report().then((told) => (told ? incidentIn(told) : [])),
    hurry,
    wanted,
  };
  const lines = (await tellers[kind]?.()) ?? [];
  const table = message("webhook.table", { game: stored.game, players: allOf(names.filter(Boolean).map(named)) });
  return lines.length > 0 ? [...lines, table] : [];
}

/** The body of Discord's "Execute Webhook". */
function discordMessage(lines: readonly Words[], address: string): object {
  const link = `\n<${address}>`;
  const words = lines.map((line) => inEnglish(line, (name) => `**${escapeMarkdown(name)}**`)).join("\n");
  return { content: words.slice(0, 2000 - link.length) + link, allowed_mentions: { parse: [] } };
}

function stateAfter({ taken, status, reason }: Answer): WebhookState {
  if (taken) return { webhook: "working" };
  // Discord shuts out an address that keeps calling a webhook that has gone.
  return { webhook: status === 401 || status === 404 ? "refused" : "failing", webhookFault: { status, reason } };
}

export function deliverToWebhook(services: Services, address: string): Deliver {
  const { store, publicUrl, now, log } = services;
  const url = new URL(address);
  // Without it, Discord answers before it knows whether the message was taken.
  url.searchParams.set("wait", "true");
  return async ({ message: text, tries }) => {
    const stored = JSON.parse(text) as Stored | TournamentPost;
    const known = await readWebhookState(store.db);
    if (now() - stored.at > MAX_AGE_MS || known.webhook === "refused") return null;
    // An earlier release may have queued it, or its table may be from before the site became a school's.
    if ((await privateAmong(store.db, "table" in stored ? [stored.table] : [])).size > 0 || (await isSchool(store.db)))
      return null;
    const [path, lines] =
      "table" in stored
        ? [`/tables/${stored.table}`, await linesOf(services, stored)]
        : [`/tournaments/${stored.tournament}`, await linesOfPost(services, stored)];
    if (lines.length === 0) return null;
    const site = publicUrl ?? (await readSetting(store.db, "address")) ?? "";
    const answer = await post(
      url,
      { "content-type": "application/json", "user-agent": `DiscordBot (${site || "brink-dice"}, 1)` },
      JSON.stringify(discordMessage(lines, site + path)),
    );
    const state = stateAfter(answer);
    if (!isDeepStrictEqual(state, known)) await saveWebhookState(store, state);
    if (answer.taken) return null;
    const told = { status: answer.status ?? "unreachable", code: answer.code, reason: answer.reason, tries };
    if (state.webhook === "failing") log.warn(told, "the webhook did not take a message");
    else log.error(told, "the webhook is gone, so nothing more is sent to it until the server starts again");
    return backOff(answer, tries);
  };
}

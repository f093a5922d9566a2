import { allOf, message, named, type Words } from "../../core/message.ts";
import { tellWinners } from "../../games/story.ts";
import { strengthOf } from "../../people/bots.ts";
import { escapeMarkdown } from "../../people/markup.ts";
import { addOutgoing } from "../../store/outbox.ts";
import { findPeople, personIn } from "../../store/players.ts";
import type { ExtraWrite } from "../../store/projections.ts";
import type { Db } from "../../store/schema.ts";
import { readSetting } from "../../store/settings.ts";
import { isSlow } from "../../table/clock.ts";
import type { Change } from "../../table/history.ts";
import { mover, playerAt } from "../../table/table.ts";
import { inEnglish } from "../../words/english.ts";
import type { Services } from "../services.ts";
import type { Deliver } from "./outbox-sender.ts";

const RECEIVER = "webhook";
const PATIENCE_MS = 10_000;
const MAX_AGE_MS = 86_400_000;

/** What the webhook is to be told. Names are looked up when it is sent. */
interface News {
  readonly kind: "approval" | "turn" | "result" | "call";
  readonly at: number;
  readonly table: string;
  /** A plain string in what 0.1.0 stored. */
  readonly game: Words;
  readonly players: readonly string[];
  /** The mover, the caller or the winners. */
  readonly seats: readonly number[];
}

function newsIn({ before, event, after }: Change): Pick<News, "kind" | "seats"> | null {
  if (event.type === "called") return { kind: "call", seats: [event.seat] };
  if (after.status !== before.status) {
    if (after.status === "awaiting-approval") return { kind: "approval", seats: [] };
    if (after.status === "finished") return { kind: "result", seats: after.position.winners };
  }
  const seat = mover(after);
  const player = playerAt(after, seat);
  if (seat === null || !isSlow(after) || after.paused || strengthOf(player)) return null;
  return before.paused || player !== playerAt(before, mover(before)) ? { kind: "turn", seats: [seat] } : null;
}

/** A message is stored with the change that it tells of, and sent later, so the receiver never holds up play. */
export function queueForWebhook(change: Change): ExtraWrite | undefined {
  const about = newsIn(change);
  if (!about) return undefined;
  const { after, event } = change;
  const players = after.seats.map((seat) => seat?.player ?? "");
  const news: News = { ...about, at: event.at, table: after.id, game: after.game.title, players };
  return (transaction) => addOutgoing(transaction, RECEIVER, JSON.stringify(news), event.at);
}

/** The body of Discord's "Execute Webhook". */
async function discordMessage(db: Db, news: News, origin: string): Promise<object> {
  const people = await findPeople(db, news.players);
  const names = news.players.map((id) => (id ? personIn(people, id).name : ""));
  const who = allOf(news.seats.map((seat) => named(names[seat] ?? "")));
  const headline = {
    approval: () => message("webhook.approval"),
    turn: () => message("webhook.turn", { who }),
    call: () => message("webhook.call", { who }),
    result: () => tellWinners(news.seats, names),
  }[news.kind]();
  const table = message("webhook.table", { game: news.game, players: allOf(names.filter(Boolean).map(named)) });
  const lines = [headline, table].map((line) => inEnglish(line, (name) => `**${escapeMarkdown(name)}**`));
  const link = `\n<${origin}/tables/${news.table}>`;
  const words = lines.join("\n").slice(0, 2000 - link.length);
  return { content: words + link, allowed_mentions: { parse: [] } };
}

export function deliverToWebhook({ store, publicUrl, now, log }: Services, url: string): Deliver {
  return async ({ message: stored, tries }) => {
    const news = JSON.parse(stored) as News;
    if (now() - news.at > MAX_AGE_MS) return null;
    const origin = publicUrl ?? (await readSetting(store.db, "address")) ?? "";
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(await discordMessage(store.db, news, origin)),
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => null);
    await response?.body?.cancel().catch(() => {});
    if (response?.ok) return null;
    // The URL is a secret, so neither it nor an error that might hold it is logged.
    log.warn({ status: response?.status ?? "unreachable", tries }, "the webhook did not take a message");
    if (response && response.status < 500 && response.status !== 429) return null;
    const asked = Number(response?.headers.get("retry-after"));
    return Math.ceil(1000 * Math.min(asked > 0 ? asked : 2 ** tries, 3600));
  };
}

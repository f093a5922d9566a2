import { inWords } from "../../core/lists.ts";
import { tellWinners } from "../../games/story.ts";
import { strengthOf } from "../../people/bots.ts";
import { escapeMarkdown } from "../../people/markup.ts";
import { addLetter } from "../../store/outbox.ts";
import { findPeople, personIn } from "../../store/players.ts";
import type { ExtraWrite } from "../../store/projections.ts";
import type { Db } from "../../store/schema.ts";
import { isSlow } from "../../table/clock.ts";
import type { Change } from "../../table/history.ts";
import { mover, playerAt } from "../../table/table.ts";

/** What the webhook is to be told. Names are looked up when it is sent. */
export interface News {
  readonly kind: "approval" | "turn" | "result" | "call";
  readonly at: number;
  readonly table: string;
  readonly game: string;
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

/** A letter is stored with the change that it tells of, and sent later, so the receiver never holds up play. */
export function queueLetter(change: Change): ExtraWrite | undefined {
  const about = newsIn(change);
  if (!about) return undefined;
  const { after, event } = change;
  const players = after.seats.map((seat) => seat?.player ?? "");
  const news: News = { ...about, at: event.at, table: after.id, game: after.game.name, players };
  return (transaction) => addLetter(transaction, JSON.stringify(news), event.at);
}

/** The body of Discord's "Execute Webhook". */
export async function discordMessage(db: Db, news: News, origin: string): Promise<object> {
  const people = await findPeople(db, news.players);
  const names = news.players.map((id) => (id ? `**${escapeMarkdown(personIn(people, id).name)}**` : ""));
  const who = inWords(news.seats.map((seat) => names[seat] ?? ""));
  const line = {
    approval: () => "A GM's approval is wanted.",
    turn: () => `It is ${who}'s turn.`,
    call: () => `${who} has called the GM.`,
    result: () => tellWinners(news.seats, names),
  }[news.kind]();
  const link = `\n<${origin}/tables/${news.table}>`;
  const words = `${line}\n${news.game}: ${inWords(names.filter(Boolean))}`.slice(0, 2000 - link.length);
  return { content: words + link, allowed_mentions: { parse: [] } };
}

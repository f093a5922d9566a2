import { message, type Words } from "../core/message.ts";

export const STRENGTHS = ["beginner", "sensible", "perfect"] as const;

export type Strength = (typeof STRENGTHS)[number];

const BOT_NAMES: Readonly<Record<Strength, string>> = {
  beginner: "Pip",
  sensible: "Sage",
  perfect: "Oracle",
};

/** A bot's player id. People's ids have no hyphen. */
export function botId(strength: Strength): string {
  return `bot-${strength}`;
}

export function strengthOf(player: string | null | undefined): Strength | undefined {
  return player?.startsWith("bot-") ? STRENGTHS.find((strength) => botId(strength) === player) : undefined;
}

export function nameOfBot(strength: Strength): string {
  return `${BOT_NAMES[strength]} (bot)`;
}

/** Which of its kind the bot in a seat is, from 1. */
function numberOf(seats: readonly (Strength | undefined)[], seat: number): number {
  return seats.slice(0, seat + 1).filter((other) => other === seats[seat]).length;
}

/** The name of the bot in a seat, if there is one, as it is stored and sent. Two of a kind are numbered. */
export function botName(seats: readonly (Strength | undefined)[], seat: number): string | undefined {
  const strength = seats[seat];
  if (!strength) return undefined;
  const number = numberOf(seats, seat);
  return number > 1 ? `${BOT_NAMES[strength]} ${number} (bot)` : nameOfBot(strength);
}

/** Where its face is beside it, and so nothing need say that it is a bot. */
export function firstNameOfBot(strength: Strength): Words {
  return message("bot.name", { strength });
}

/** `nameOfBot`, for a reader. */
export function titleOfBot(strength: Strength): Words {
  return message("bot.title", { strength });
}

/** `botName`, for a reader. */
export function botTitle(seats: readonly (Strength | undefined)[], seat: number): Words | undefined {
  const strength = seats[seat];
  if (!strength) return undefined;
  const number = numberOf(seats, seat);
  return number > 1 ? message("bot.numbered", { strength, number }) : titleOfBot(strength);
}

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

/** The name of the bot in a seat, if there is one. Two of a kind are numbered. */
export function botName(seats: readonly (Strength | undefined)[], seat: number): string | undefined {
  const strength = seats[seat];
  if (!strength) return undefined;
  const count = seats.slice(0, seat + 1).filter((other) => other === strength).length;
  return count > 1 ? `${BOT_NAMES[strength]} ${count} (bot)` : nameOfBot(strength);
}

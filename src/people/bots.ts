export const STRENGTHS = ["beginner", "sensible", "perfect"] as const;

export type Strength = (typeof STRENGTHS)[number];

export const BOT_NAMES: Readonly<Record<Strength, string>> = {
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

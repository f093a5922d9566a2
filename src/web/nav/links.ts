import type { Game, Step } from "../../games/game.ts";
import { makeMoves } from "../../games/notation.ts";
import { ruleChanges } from "../../games/rule-text.ts";
import { type Query, to, withQuery } from "./addresses.ts";
import { route } from "./router.ts";

export const LINK_SWITCHES = ["adding", "hidePreviews"] as const;

/** The switches that this page's address sets, each "1" or "0". They pass along its links, and are never stored. */
export function linkedSwitches(): Record<string, string> {
  const fields = [...route.value.url.searchParams];
  return Object.fromEntries(fields.filter(([name, on]) => LINK_SWITCHES.includes(name as never) && /^[01]$/.test(on)));
}

/** A page about this game, under the rules and switches in force. */
export function gamePath(
  page: "play" | "rules" | "houseRules" | "review" | "explore" | "strategy",
  game: Game,
  query: Query = {},
): string {
  return withQuery(to(page, { game: game.id }), { ...ruleChanges(game), ...linkedSwitches(), ...query });
}

/** An online table, under the switches in force. */
export function tablePath({ id }: { id: string }): string {
  return withQuery(to("table", { id }), linkedSwitches());
}

/** What in a board's address says which game on this device it is, and who plays it. */
export function seatingIn(query: URLSearchParams): Query {
  const flag = (name: string): string | null => (query.has(name) ? "1" : null);
  return { computer: flag("computer"), practice: flag("practice"), seats: query.get("seats") };
}

/** The whole game is in the link, so it can be shared and needs no server. */
export function reviewPath(game: Game, steps: readonly Step[], names: readonly string[]): string {
  const named = Object.fromEntries(names.map((name, seat) => [`p${seat + 1}`, name]));
  return gamePath("review", game, { moves: makeMoves(game, steps), ...named });
}

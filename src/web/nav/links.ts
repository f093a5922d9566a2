import type { Game, Step } from "../../games/game.ts";
import { makeMoves } from "../../games/notation.ts";
import { ruleChanges } from "../../games/rule-text.ts";
import { type Query, to, withQuery } from "./addresses.ts";

/** A page about this game, under the rules in force. */
export function gamePath(
  page: "play" | "rules" | "houseRules" | "review" | "explore" | "strategy",
  game: Game,
  query: Query = {},
): string {
  return withQuery(to(page, { game: game.id }), { ...ruleChanges(game), ...query });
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

import { inWords } from "../core/lists.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { darkhoundJack } from "./darkhound-jack/referee.ts";
import type { Game } from "./game.ts";
import type { HouseRules } from "./target-100/house-rules.ts";
import { target100 } from "./target-100/referee.ts";
import { parseRules, type RuleText } from "./target-100/rule-text.ts";

interface WantedGame {
  readonly game: string;
  readonly rules?: Partial<HouseRules> | undefined;
}

export type FindGame = (wanted: WantedGame) => Result<Game, "unknown-game" | "bad-rules">;

export const GAMES: readonly Game[] = [target100(), darkhoundJack];

export function finderOf(games: readonly Game[]): FindGame {
  return ({ game: id, rules }) => {
    const game = games.find((each) => each.id === id);
    if (!game) return fail("unknown-game", `The games are ${inWords(games.map((each) => each.id))}.`);
    if (!rules) return ok(game);
    return game.withRules?.(rules) ?? fail("bad-rules", `${game.name} has no house rules.`);
  };
}

export const findGame: FindGame = finderOf(GAMES);

/** A game under house rules as they are typed. */
export function readGame(id: string, text: RuleText): ReturnType<FindGame> {
  const rules = parseRules(text);
  return rules.ok ? findGame({ game: id, rules: rules.value }) : rules;
}

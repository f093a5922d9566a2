import { allOf, message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { darkhoundJack } from "./darkhound-jack/referee.ts";
import type { Game, GameChoice } from "./game.ts";
import { target100 } from "./target-100/referee.ts";
import { parseRules, type RuleText } from "./target-100/rule-text.ts";

interface WantedGame {
  readonly game: string;
  readonly rules?: Partial<GameChoice["rules"]>;
}

export type FindGame = (wanted: WantedGame) => Result<Game, "unknown-game" | "bad-rules">;

const REGISTERED = { "target-100": target100(), "darkhound-jack": darkhoundJack };

/** What every game must have, such as an expert or a skin, is kept in a record with these keys. */
export type GameId = keyof typeof REGISTERED;

export type GameWithId<Id extends GameId> = (typeof REGISTERED)[Id];

export const GAMES: readonly Game[] = Object.values(REGISTERED);

export function finderOf(games: readonly Game[]): FindGame {
  return ({ game: id, rules }) => {
    const game = games.find((each) => each.id === id);
    if (!game) return fail("unknown-game", message("game.unknown", { ids: allOf(games.map((each) => each.id)) }));
    if (!rules) return ok(game);
    return game.withRules?.(rules) ?? fail("bad-rules", message("game.no-rules", { game: game.title }));
  };
}

export const findGame: FindGame = finderOf(GAMES);

/** A game under house rules as they are typed. Links, forms and flags have fields for Target 100's alone. */
export function readGame(id: string, text: RuleText): ReturnType<FindGame> {
  const rules = parseRules(text);
  return rules.ok ? findGame({ game: id, rules: rules.value }) : rules;
}

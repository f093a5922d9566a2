import { allOf, message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { darkhoundJack } from "./darkhound-jack/referee.ts";
import type { Game } from "./game.ts";
import { checkRules, type Rules, type RuleText } from "./rule-book.ts";
import { readRule } from "./rule-text.ts";
import { target100 } from "./target-100/referee.ts";

interface WantedGame {
  readonly game: string;
  readonly rules?: Partial<Rules> | undefined;
}

export type FindGame = (wanted: WantedGame) => Result<Game, "unknown-game" | "bad-rules">;

const REGISTERED = { "target-100": target100(), "darkhound-jack": darkhoundJack };

/** What every game must have, such as an expert or a skin, is kept in a record with these keys. */
export type GameId = keyof typeof REGISTERED;

export type GameWithId<Id extends GameId> = (typeof REGISTERED)[Id];

export const GAMES: readonly Game[] = Object.values(REGISTERED);

/** The names of every game's house rules. */
export const RULE_NAMES: readonly string[] = [
  ...new Set(GAMES.flatMap(({ houseRules }) => Object.keys(houseRules?.fields ?? {}))),
];

export function finderOf(games: readonly Game[]): FindGame {
  return ({ game: id, rules }) => {
    const game = games.find((each) => each.id === id);
    if (!game) return fail("unknown-game", message("game.unknown", { ids: allOf(games.map((each) => each.id)) }));
    if (!rules) return ok(game);
    const { houseRules, title } = game;
    if (!houseRules) return fail("bad-rules", message("game.no-rules", { game: title }));
    const rule = RULE_NAMES.find((name) => rules[name] !== undefined && !houseRules.fields[name]);
    if (rule) return fail("bad-rules", message("game.no-such-rule", { game: title, rule }));
    const checked = checkRules(houseRules, rules);
    return checked.ok ? ok(houseRules.game(checked.value)) : checked;
  };
}

export const findGame: FindGame = finderOf(GAMES);

/** A game under house rules as they are typed. What is no game's rule is passed over, and another game's is refused. */
export function readGame(id: string, text: RuleText): ReturnType<FindGame> {
  const fields = GAMES.find((game) => game.id === id)?.houseRules?.fields;
  let rules: Rules | undefined;
  for (const name of RULE_NAMES) {
    const [typed, field] = [text[name], fields?.[name]];
    if (!typed?.trim()) continue;
    const read = field ? readRule(field, typed) : ok(Number.NaN);
    if (!read.ok) return read;
    rules = { ...rules, [name]: read.value };
  }
  return findGame({ game: id, rules });
}

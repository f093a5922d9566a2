import { LRUCache } from "lru-cache";
import { darkhoundExpert } from "../games/darkhound-jack/expert.ts";
import type { Expert } from "../games/expert.ts";
import type { Game } from "../games/game.ts";
import type { GameId, GameWithId } from "../games/registry.ts";
import { targetExpert } from "../games/target-100/expert.ts";

const MAKERS: { readonly [Id in GameId]: (game: GameWithId<Id>) => Expert } = {
  "target-100": targetExpert,
  "darkhound-jack": darkhoundExpert,
};

/** The rules that the games themselves offer are few, and no number of others may push one out. */
const wellKnown = new Map<string, Expert>();
const underHouseRules = new LRUCache<string, Expert>({ max: 8 });

/** An expert solves what it is asked for as it goes, and keeps it. */
export function expertOn(game: Game): Expert {
  const make = MAKERS[game.id as GameId] as ((game: Game) => Expert) | undefined;
  if (!make) throw new Error(`${game.id} has no solver`);
  const [experts, key] = [game.solverWork?.() ? underHouseRules : wellKnown, JSON.stringify(game.choice)];
  const expert = experts.get(key) ?? make(game);
  experts.set(key, expert);
  return expert;
}

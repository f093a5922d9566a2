import { Recent } from "../core/recent.ts";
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
const wellKnown = new Recent<Expert>(Number.POSITIVE_INFINITY);
const underHouseRules = new Recent<Expert>(8);

/** An expert solves what it is asked for as it goes, and keeps it. */
export function expertOn(game: Game): Expert {
  const make = MAKERS[game.id as GameId] as ((game: Game) => Expert) | undefined;
  if (!make) throw new Error(`${game.id} has no solver`);
  return (game.solverWork?.() ? underHouseRules : wellKnown).get(JSON.stringify(game.choice), () => make(game));
}

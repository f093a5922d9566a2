import { Recent } from "../core/recent.ts";
import { darkhoundExpert } from "../games/darkhound-jack/expert.ts";
import type { Expert } from "../games/expert.ts";
import type { Game } from "../games/game.ts";
import { targetExpert } from "../games/target-100/expert.ts";
import { isPreset, PRESETS } from "../games/target-100/presets.ts";
import type { TargetGame } from "../games/target-100/referee.ts";

const MAKERS: Readonly<Record<string, (game: Game) => Expert>> = {
  "target-100": (game) => targetExpert(game as TargetGame),
  "darkhound-jack": darkhoundExpert,
};

/** Has room for them all, so that no number of other rules can push one out. */
const wellKnown = new Recent<Expert>(Object.keys(MAKERS).length + PRESETS.length);
const underHouseRules = new Recent<Expert>(8);

/** An expert solves what it is asked for as it goes, and keeps it. */
export function expertOn(game: Game): Expert {
  const make = MAKERS[game.id];
  if (!make) throw new Error(`${game.name} has no solver`);
  const { rules } = game.choice;
  return (rules && !isPreset(rules) ? underHouseRules : wellKnown).get(JSON.stringify(game.choice), () => make(game));
}

import { nameOfBot, strengthOf } from "../../../people/bots.ts";
import { type Device, type Person, personOf } from "../../device/device.ts";
import { featsOf } from "../../device/feats.ts";

export interface Rivalry {
  readonly id: string;
  readonly name: string;
  won: number;
  lost: number;
  tied: number;
}

/** A person's results at one game, against each rival under the name that they have now. */
export function rivalriesOf(from: Device, person: Person, game: string): Rivalry[] {
  const rivalries = new Map<string, Rivalry>();
  for (const [key, count] of Object.entries(featsOf(person, game).counts)) {
    const [, outcome, then = ""] = key.split(" ");
    const [bot, here] = [strengthOf(then), personOf(from, then)];
    const id = here?.id ?? then;
    if (id === person.id || !(outcome === "won" || outcome === "lost" || outcome === "tied")) continue;
    const name = bot ? nameOfBot(bot) : (here?.name ?? person.met?.[then] ?? "?");
    const rivalry = rivalries.get(id) ?? { id, name, won: 0, lost: 0, tied: 0 };
    rivalry[outcome] += count;
    rivalries.set(id, rivalry);
  }
  return [...rivalries.values()];
}

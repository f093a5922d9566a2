import { sum } from "../../../core/lists.ts";
import { unwrap } from "../../../core/result.ts";
import type { Game, Step } from "../../../games/game.ts";
import { makeMoves } from "../../../games/notation.ts";
import { trace } from "../../../games/play.ts";
import { isSameName } from "../../parts/progress.ts";
import { readSave } from "../../parts/saved.ts";
import { recallObject, remember } from "../../ui/storage.ts";

const KEY = "levels:2";

/** One stored value, so that a level and the note that it was counted are never apart. */
interface Levels {
  readonly totals: [name: string, levels: number][];
  /** By saved game, its moves up to each level that has been counted. */
  readonly counted: Readonly<Record<string, readonly string[]>>;
}

function levelsEarned(game: Game, steps: readonly Step[]): { moves: string; seat: number }[] {
  const levels = unwrap(trace(game, steps)).map((position) => game.levelsIn?.(position) ?? []);
  return levels.flatMap((now, count) => {
    const seat = count === 0 ? -1 : now.findIndex((earned, each) => earned !== levels[count - 1]?.[each]);
    return seat === -1 ? [] : { moves: makeMoves(game, steps.slice(0, count)), seat };
  });
}

/**
 * Gives each new level in the game saved under `key` to the person in its seat, and returns each name's level. It works
 * from storage alone, so doing it again, in any tab, changes nothing.
 */
export function bankLevels(game: Game, key: string, isBot: (seat: number) => boolean): (name: string) => number {
  const { totals = [], counted = {} } = recallObject<Levels>(KEY);
  const { steps = [], names = [] } = readSave(key, game) ?? {};
  const entriesOf = (name: string): Levels["totals"] => totals.filter(([each]) => isSameName(each, name));
  const [earned, before] = [levelsEarned(game, steps), counted[key] ?? []];
  for (const { moves, seat } of earned) {
    const name = names[seat];
    if (name === undefined || isBot(seat) || before.includes(moves)) continue;
    const [entry] = entriesOf(name);
    if (entry) entry[1]++;
    else totals.push([name, 1]);
  }
  const now = earned.map(({ moves }) => moves);
  if (`${now}` !== `${before}`) remember(KEY, { totals, counted: { ...counted, [key]: now } } satisfies Levels);
  return (name) => sum(entriesOf(name).map(([, levels]) => levels));
}

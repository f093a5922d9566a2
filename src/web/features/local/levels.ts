import { sum } from "../../../core/lists.ts";
import { unwrap } from "../../../core/result.ts";
import type { Game } from "../../../games/game.ts";
import { makeMoves } from "../../../games/notation.ts";
import { trace } from "../../../games/play.ts";
import { foldText } from "../../../people/text.ts";
import { type LocalGame, readSave } from "../../parts/saved.ts";
import { recall, recallObject, remember } from "../../ui/storage.ts";

/** A level in a game that is still saved. */
interface Earned {
  /** The game's key, and its moves and the number of its steps up to the roll. */
  readonly key: string;
  readonly moves: string;
  readonly count: number;
  readonly seat: number;
  /** Null for a bot. */
  readonly name: string | null;
}

/**
 * A tab of the first release adds a game's levels to the totals when it starts the next game. So that none counts twice,
 * a level is kept here from its roll until its game is replaced, and only then joins the totals.
 */
interface Ledger {
  readonly earned: readonly Earned[];
  /** The totals when this was written, which show what such a tab has added since. */
  readonly totals: unknown;
}

/** By folded name. Keys stored under a narrower fold stay as they are, since older tabs look for them. */
type Totals = Map<string, number>;

function entriesFor(totals: Totals, name: string): [key: string, levels: number][] {
  return [...totals].filter(([key]) => foldText(key) === foldText(name));
}

function levelIn(totals: Totals, name: string): number {
  return sum(entriesFor(totals, name).map(([, levels]) => levels));
}

function add(totals: Totals, name: string, levels: number): void {
  const key = entriesFor(totals, name).find(([, held]) => held > 0)?.[0] ?? foldText(name);
  totals.set(key, (totals.get(key) ?? 0) + levels);
}

function readTotals(stored: unknown): Totals {
  const entries = Array.isArray(stored) ? stored : [];
  return new Map(entries.filter((entry) => typeof entry?.[0] === "string" && Number.isInteger(entry[1])));
}

function isEarned(entry: Partial<Earned> | null): boolean {
  return typeof entry?.key === "string" && (entry.name === null || typeof entry.name === "string");
}

function jacksIn(game: Game, saved: LocalGame | null): Pick<Earned, "moves" | "count" | "seat">[] {
  const steps = saved?.steps ?? [];
  const levels = unwrap(trace(game, steps)).map((position) => game.levelsIn?.(position) ?? []);
  return levels.flatMap((now, count) => {
    const seat = count === 0 ? -1 : now.findIndex((earned, each) => earned !== levels[count - 1]?.[each]);
    return seat === -1 ? [] : { moves: makeMoves(game, steps.slice(0, count)), count, seat };
  });
}

function store(key: string, value: unknown): void {
  if (JSON.stringify(recall(key)) !== JSON.stringify(value)) remember(key, value);
}

/** A name's level once the first `count` steps of the game have been shown. */
export type LevelOf = (name: string, count: number) => number;

/**
 * Gives each new DarkhoundJack in the game saved under `key` to the person in its seat. It works from storage alone, so
 * doing it again, in any tab, changes nothing.
 */
export function bankLevels(game: Game, key: string, isBot: (seat: number) => boolean): LevelOf {
  const ledger = recallObject<Ledger>("levels:earned");
  const [totals, before] = [readTotals(recall("levels")), readTotals(ledger.totals)];
  const earned: Earned[] = [];

  for (const level of Array.isArray(ledger.earned) ? ledger.earned.filter(isEarned) : []) {
    const saved = readSave(level.key, game);
    if (jacksIn(game, saved).some(({ moves }) => moves === level.moves)) {
      earned.push(level);
      continue;
    }
    const paid = [saved?.names[level.seat], level.name].find(
      (name) => name && levelIn(totals, name) > levelIn(before, name),
    );
    if (paid) add(totals, paid, -1);
    if (level.name === null) continue;
    add(totals, level.name, 1);
    add(before, level.name, 1);
  }

  const saved = readSave(key, game);
  for (const jack of jacksIn(game, saved)) {
    if (earned.some((level) => level.key === key && level.moves === jack.moves)) continue;
    earned.push({ key, ...jack, name: isBot(jack.seat) ? null : (saved?.names[jack.seat] ?? null) });
  }

  // In this order, a page closed between the two loses nothing.
  store("levels", [...totals]);
  store("levels:earned", { earned, totals: [...totals] } satisfies Ledger);

  return (name, count) => {
    const own = earned.filter((level) => level.name !== null && foldText(level.name) === foldText(name));
    return levelIn(totals, name) + own.filter((level) => level.key !== key || level.count <= count).length;
  };
}

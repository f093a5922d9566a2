import { LRUCache } from "lru-cache";
import { at } from "../../core/lists.ts";
import { MARGIN, type Solver } from "../expert.ts";
import { sharesOf } from "../shares.ts";
import { openerOf, type TargetPosition } from "./position.ts";
import { endRound, type TargetGame } from "./referee.ts";
import { RoundTables } from "./round-table.ts";

/** Rounds and scores that a match can reach. */
const MATCH_STATES = 8;
const CACHED_CELLS = 4_000_000;

export function targetSolver(game: TargetGame): Solver<TargetPosition> {
  const tables = new RoundTables(game.rules);
  const solved = new LRUCache<string, Float64Array[]>({
    max: Math.max(1, Math.min(MATCH_STATES, Math.floor(CACHED_CELLS / tables.cells))),
  });
  const starts = new Map<string, number>();

  function openerChances(position: TargetPosition, opener: number): number {
    const key = `${position.round} ${position.wins[0]} ${position.wins[1]}`;
    const [first, second] = [at(position.hands, opener), at(position.hands, 1 - opener)];
    const known = first.turns.length === 0 ? starts.get(key) : undefined;
    if (known !== undefined) return known;
    const after = (winner: number | null): number => at(chances(endRound(position, winner)), opener);
    const grids = solved.get(key) ?? tables.solve({ won: after(opener), tied: after(null), lost: after(1 - opener) });
    solved.set(key, grids);
    starts.set(key, at(at(grids, 0), 0));
    return tables.lookUp(grids, first, second);
  }

  function chances(position: TargetPosition): number[] {
    if (position.toMove === null) return sharesOf(position.winners, game.seats);
    if (position.face !== null) return chances(game.choose(position, best(position)));
    const opener = openerOf(position.round);
    const own = openerChances(position, opener);
    return opener === 0 ? [own, 1 - own] : [1 - own, own];
  }

  /** Of equal choices, the smallest. */
  function best(position: TargetPosition): string {
    if (position.face === null) return at(position.legal, 0);
    const values = position.legal.map((move) => at(chances(game.choose(position, move)), position.toMove ?? 0));
    const top = Math.max(...values);
    return at(
      position.legal,
      values.findIndex((value) => value >= top - MARGIN / 1000),
    );
  }

  return { chances, best };
}

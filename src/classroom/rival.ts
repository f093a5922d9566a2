// A choice against an opponent is made to win, which is not always to score most on average.
import { at } from "../core/lists.ts";
import type { Solver } from "../games/expert.ts";
import { type Hand, isBust } from "../games/target-100/hand.ts";
import { type HouseRules, moveFor } from "../games/target-100/house-rules.ts";
import { openerOf, SEATS, type TargetPosition } from "../games/target-100/position.ts";
import { type TargetGame, target100 } from "../games/target-100/referee.ts";
import { workOf } from "../games/target-100/rule-limits.ts";
import { targetSolver } from "../games/target-100/solver.ts";
import type { Turn } from "../learning/skills.ts";
import type { Rival } from "./work.ts";

/** Every preset is within it. Heavier rules would hold up the server as it makes a report. */
const MAX_WORK = 2_000_000;

/** An option that loses less than this of the chance to win the game is as good as the best. */
const TOLERANCE = 0.02;

/** A class mostly keeps its rules from week to week. */
let latest: { key: string; game: TargetGame; solver: Solver<TargetPosition> | null } | undefined;

function solved(rules: HouseRules): NonNullable<typeof latest> {
  const key = JSON.stringify(rules);
  if (latest?.key === key) return latest;
  const game = target100(rules);
  latest = { key, game, solver: workOf(rules) <= MAX_WORK ? targetSolver(game) : null };
  return latest;
}

/** By multiplier, whether it gives away some of the chance to win. None does under rules too heavy to solve. */
export function costlyOptions(rules: HouseRules, rival: Rival, { turn, total, face }: Turn): boolean[] {
  const { game, solver } = solved(rules);
  if (!solver) return rules.multipliers.map(() => false);
  const { seat, round, wins, totals } = rival;
  // The solver reads only how many turns a hand has had.
  const handOn = (total: number, turns: number): Hand => ({
    turns: Array(turns).fill(null),
    total,
    bust: isBust(rules, total),
  });
  const other = handOn(at(totals, turn), turn + Number(openerOf(round) !== seat));
  const hands = SEATS.map((each) => (each === seat ? handOn(total, turn) : other));
  const position = game.roll({ ...game.start, round, wins, hands, toMove: seat }, face);
  const chances = rules.multipliers.map((by) => at(solver.chances(game.choose(position, moveFor(by))), seat));
  return chances.map((chance) => Math.max(...chances) - chance >= TOLERANCE);
}

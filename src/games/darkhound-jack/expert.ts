import type { Expert } from "../expert.ts";
import { BETWEEN_ROUNDS } from "./between-rounds.ts";
import { darkhoundChart } from "./chart.ts";
import type { DarkhoundPosition } from "./position.ts";
import { darkhoundReason } from "./reason.ts";
import { DarkhoundSolver } from "./solver.ts";

export function darkhoundExpert(): Expert<DarkhoundPosition> {
  const solver = new DarkhoundSolver(BETWEEN_ROUNDS);
  return {
    chances: (position) => solver.chances(position),
    best: (position) => solver.best(position),
    reason: (position, best, equals) => darkhoundReason(position, best, equals.length > 0),
    chart: (situation) => darkhoundChart(solver, situation),
  };
}

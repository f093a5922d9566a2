import type { Expert } from "../expert.ts";
import { darkhoundChart } from "./chart.ts";
import type { DarkhoundPosition } from "./position.ts";
import { darkhoundReason } from "./reason.ts";
import { DarkhoundSolver } from "./solver.ts";

export function darkhoundExpert(): Expert<DarkhoundPosition> {
  const solver = new DarkhoundSolver();
  return {
    chances: (position) => solver.chances(position),
    best: (position) => solver.best(position),
    reason: darkhoundReason,
    chart: (situation) => darkhoundChart(solver, situation),
  };
}

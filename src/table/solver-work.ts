import { isPreset } from "../games/target-100/presets.ts";
import { workOf } from "../games/target-100/rule-limits.ts";
import { botToMove, type Table } from "./table.ts";

/** How much solving the next move may need. Only a perfect bot's choice under a visitor's own rules can need any. */
export function solverWork(table: Table): number {
  const { rules } = table.settings;
  const solves = rules && botToMove(table) === "perfect" && table.position.legal.length > 1;
  return solves && !isPreset(rules) ? workOf(rules) : 0;
}

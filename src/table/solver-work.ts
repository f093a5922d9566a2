import { botToMove, type Table } from "./table.ts";

/** How much solving the next move may need. Only a perfect bot's choice under a visitor's own rules can need any. */
export function solverWork(table: Table): number {
  const solves = botToMove(table) === "perfect" && table.position.legal.length > 1;
  return solves ? (table.game.solverWork?.() ?? 0) : 0;
}

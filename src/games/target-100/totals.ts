import { at } from "../../core/lists.ts";
import { type HouseRules, hundredths } from "./house-rules.ts";

/** The totals that a hand can have after each number of turns, in hundredths and in rising order. A bust is not one. */
export function reachableTotals({ target, rolls, multipliers, faces }: HouseRules): number[][] {
  const points = [...new Set(faces.flatMap((face) => multipliers.map((by) => face * hundredths(by))))];
  const limit = hundredths(target);
  const totals = [[0]];
  for (let turn = 0; turn < rolls; turn++) {
    const next = new Set<number>();
    for (const total of at(totals, turn))
      for (const added of points) if (total + added <= limit) next.add(total + added);
    totals.push([...next].sort((a, b) => a - b));
  }
  return totals;
}

import { at } from "../../core/lists.ts";
import { isBust } from "./hand.ts";
import { type HouseRules, hundredths } from "./house-rules.ts";

/** The totals that a hand can have after each number of turns, in hundredths and in rising order. A bust is not one. */
export function reachableTotals(rules: HouseRules): number[][] {
  const { rolls, multipliers, faces } = rules;
  const points = [...new Set(faces.flatMap((face) => multipliers.map((by) => face * hundredths(by))))];
  const totals = [[0]];
  for (let turn = 0; turn < rolls; turn++) {
    const next = new Set<number>();
    for (const total of at(totals, turn))
      for (const added of points) if (!isBust(rules, (total + added) / 100)) next.add(total + added);
    totals.push([...next].sort((a, b) => a - b));
  }
  return totals;
}

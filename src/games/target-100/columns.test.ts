import { expect, it } from "vitest";
import { sum } from "../../core/lists.ts";
import { columnsOf, countIn } from "./columns.ts";
import { plus, pointsOf, STANDARD_RULES } from "./house-rules.ts";
import { PRESETS } from "./presets.ts";
import { reachableTotals } from "./totals.ts";

it("carries through two columns", () => {
  expect(columnsOf(STANDARD_RULES, 99, 2)).toEqual([
    { place: 1, had: 9, added: 2, carried: 0 },
    { place: 10, had: 9, added: 0, carried: 1 },
    { place: 100, had: 0, added: 0, carried: 1 },
  ]);
});

it("leaves the digits of the answer, for every sum of every preset", () => {
  const wrong = PRESETS.flatMap(({ rules }) =>
    [...new Set(reachableTotals(rules).flat())].flatMap((had) =>
      rules.faces
        .flatMap((face) => rules.multipliers.map((by) => [had / 100, pointsOf(face, by)]))
        .filter(([total, points]) => {
          const left = columnsOf(rules, total, points).map((column) => (countIn(column) % 10) * column.place);
          return plus(sum(left), 0) !== plus(total, points);
        }),
    ),
  );
  expect(wrong).toEqual([]);
});

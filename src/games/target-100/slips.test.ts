import { expect, it } from "vitest";
import { plus, pointsOf, STANDARD_RULES } from "./house-rules.ts";
import { PRESETS } from "./presets.ts";
import { slipAmong, slipIn } from "./slips.ts";
import { reachableTotals } from "./totals.ts";

const TENTHS = { ...STANDARD_RULES, target: 9.9, multipliers: [0.1, 1] };
const THOUSAND = { ...STANDARD_RULES, target: 1000, multipliers: [10, 100] };

it.each([
  [STANDARD_RULES, 40, 3, { 403: "joined", 70: "wrong-column", 7: "digits-added", 34: "reversed", 12: "other" }],
  [STANDARD_RULES, 48, 5, { 43: "no-carry", 413: "no-carry", 52: "off-by-one", 54: "off-by-one", 53.001: "other" }],
  [STANDARD_RULES, 12, 30, { 15: "wrong-column", 1230: "joined", 6: "digits-added", 24: "reversed" }],
  [STANDARD_RULES, 3, 40, { 70: "wrong-column", 7: "wrong-column", 340: "joined" }],
  [STANDARD_RULES, 98, 5, { 93: "no-carry", 913: "no-carry", 301: "reversed" }],
  [TENTHS, 4, 0.3, { 40.3: "joined", 7: "wrong-column", 4.03: "wrong-column", 0.7: "digits-added", 3.4: "reversed" }],
  [TENTHS, 4.8, 0.5, { 4.3: "no-carry", 4.13: "no-carry", 5.2: "off-by-one", 6.3: "other" }],
  [THOUSAND, 400, 30, { 40030: "joined", 700: "wrong-column", 403: "wrong-column", 7: "digits-added" }],
  [THOUSAND, 480, 50, { 430: "no-carry", 4130: "no-carry", 520: "off-by-one", 350: "reversed" }],
])("names each slip: %#", (rules, total, points, slips) => {
  for (const [answer, slip] of Object.entries(slips)) expect(slipIn(rules, total, points, +answer), answer).toBe(slip);
});

it("finds no slip in any right answer of any preset", () => {
  for (const { rules } of PRESETS)
    for (const total of new Set(reachableTotals(rules).flat()))
      for (const points of rules.faces.flatMap((face) => rules.multipliers.map((by) => pointsOf(face, by))))
        expect(slipIn(rules, total / 100, points, plus(total / 100, points))).toBeNull();
});

it("gives an answer with two readings the better one", () => {
  expect(slipAmong(THOUSAND, 900, 100, [1000, 1])).toBeNull();
  expect(slipAmong(THOUSAND, 900, 30, [1200, 1.2])).toBe("wrong-column");
});

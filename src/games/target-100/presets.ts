import { type HouseRules, STANDARD_RULES } from "./house-rules.ts";

function preset(name: string, changes: Partial<HouseRules>): { name: string; rules: HouseRules } {
  return { name, rules: { ...STANDARD_RULES, ...changes } };
}

export const PRESETS = [
  preset("Standard", {}),
  preset("Seven rolls to 99", { target: 99, rolls: 7 }),
  preset("Coins", { multipliers: [1, 5, 10] }),
  preset("Target 1000", { target: 1000, multipliers: [10, 100] }),
  preset("Tenths to 9.9", { target: 9.9, multipliers: [0.1, 1] }),
  preset("Digits 0 to 9", { faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] }),
];

export function isPreset(rules: HouseRules): boolean {
  return PRESETS.some((each) => JSON.stringify(each.rules) === JSON.stringify(rules));
}

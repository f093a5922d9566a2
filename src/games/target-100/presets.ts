import { message, type Words } from "../../core/message.ts";
import { isSameRules } from "../rule-book.ts";
import { type HouseRules, STANDARD_RULES } from "./house-rules.ts";

function preset(name: Words, changes: Partial<HouseRules>): { name: Words; rules: HouseRules } {
  return { name, rules: { ...STANDARD_RULES, ...changes } };
}

export const PRESETS = [
  preset(message("preset.standard"), {}),
  preset(message("preset.seven"), { target: 99, rolls: 7 }),
  preset(message("preset.coins"), { multipliers: [1, 5, 10] }),
  preset(message("target.title", { target: 1000 }), { target: 1000, multipliers: [10, 100] }),
  preset(message("preset.tenths"), { target: 9.9, multipliers: [0.1, 1] }),
  preset(message("preset.digits"), { faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] }),
];

export function isPreset(rules: HouseRules): boolean {
  return PRESETS.some((each) => isSameRules(each.rules, rules));
}

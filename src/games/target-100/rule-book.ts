import { message } from "../../core/message.ts";
import type { RuleBook } from "../rule-book.ts";
import { parseAmount } from "../rule-text.ts";
import { type HouseRules, STANDARD_RULES } from "./house-rules.ts";
import { PRESETS } from "./presets.ts";
import { facesFault, multipliersFault, rollsFault, sizeFault, targetFault } from "./rule-limits.ts";
import { describeRules, parseFaces, parseMultipliers, writeFaces } from "./rule-text.ts";

export const RULE_BOOK: RuleBook<HouseRules> = {
  fields: {
    target: { kind: "number", label: message("rules.target"), read: parseAmount, write: String, fault: targetFault },
    rolls: { kind: "number", label: message("rules.rolls"), read: parseAmount, write: String, fault: rollsFault },
    multipliers: {
      kind: "list",
      label: message("rules.multipliers"),
      read: parseMultipliers,
      write: String,
      // In much of the world “1,10” reads as one number.
      show: (multipliers) => multipliers.join("; "),
      fault: multipliersFault,
    },
    faces: { kind: "list", label: message("rules.faces"), read: parseFaces, write: writeFaces, fault: facesFault },
  },
  standard: STANDARD_RULES,
  presets: PRESETS,
  fault: sizeFault,
  describe: describeRules,
};

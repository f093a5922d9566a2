import { ruleChanges } from "../../../../games/rule-text.ts";
import type { HouseRules } from "../../../../games/target-100/house-rules.ts";
import { target100 } from "../../../../games/target-100/referee.ts";
import type { Skill } from "../../../../learning/skills.ts";
import type { StageId } from "../../../../learning/stages.ts";
import { to, withQuery } from "../../../nav/addresses.ts";

export interface SheetWish {
  readonly rules: HouseRules;
  readonly skill?: Skill | null | undefined;
  readonly stage?: StageId | null | undefined;
}

/** With no `code`, it gives new boards each time that it is opened. */
export function sheetPath({ rules, skill, stage }: SheetWish, code?: string): string {
  return withQuery(to("practiceSheet"), { ...(stage ? { stage } : { skill }), ...ruleChanges(target100(rules)), code });
}

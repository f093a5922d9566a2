import type { HouseRules } from "../../../../games/target-100/house-rules.ts";
import { post } from "../../../net/api.ts";
import { once } from "../../../net/idempotency.ts";

export function startClass(rules: Partial<HouseRules> | undefined): Promise<{ id: string }> {
  return once(["class", rules], (attempt) => post("/classes", {}, { rules, attempt }));
}

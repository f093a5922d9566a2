import type { HouseRules } from "../../../../games/target-100/house-rules.ts";
import type { LinkSwitch } from "../../../board/switch-links.ts";
import { post } from "../../../net/api.ts";
import { once } from "../../../net/idempotency.ts";

/** If either request is lost, the next try gets the same class. */
export function startClass(
  rules: Partial<HouseRules> | undefined,
  switches?: Record<LinkSwitch, boolean>,
): Promise<{ id: string }> {
  return once(["class", rules], async (attempt) => {
    const { id } = await post("/classes", {}, { rules, attempt });
    if (switches?.adding || switches?.hidePreviews)
      await post("/classes/:id/teacher", { id }, { act: "switch", switches });
    return { id };
  });
}

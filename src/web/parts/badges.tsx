import type { VNode } from "preact";
import type { Words } from "../../core/message.ts";
import { Icon } from "../ui/icon.tsx";
import { msg, rich } from "../ui/language.tsx";
import type { Badge } from "./progress.ts";

export const BADGE_NAMES: Readonly<Record<Badge, Words>> = {
  exact: msg("Exactly 100"),
  steady: msg("Steady hand"),
  flawless: msg("No mistakes"),
  solver: msg("Puzzle master"),
};

export function NewBadge({ badge, name }: { badge: Badge; name?: Words | undefined }): VNode {
  const values = { badge: BADGE_NAMES[badge], name: name ?? "" };
  return (
    <span class="tag bright wrapping" role="status">
      <Icon name="star" /> {name ? rich("New badge for {name}: {badge}", values) : rich("New badge: {badge}", values)}
    </span>
  );
}

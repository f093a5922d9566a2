import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { NewBadge } from "../../parts/badges.tsx";
import { ownProgress } from "./acts.ts";
import { badgesOn } from "./path-badges.ts";

/** The path's badges that have been earned since this board opened. */
export function useNewBadges(): VNode[] {
  const earned = badgesOn(ownProgress()).filter((badge) => badge.earned);
  const [had] = useState(() => earned.map(({ id }) => id));
  return earned
    .filter(({ id }) => !had.includes(id))
    .map(({ id, title }) => <NewBadge key={id} id={id} title={title} />);
}

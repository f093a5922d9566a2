import { at, sum } from "../../core/lists.ts";
import { type HouseRules, moveFor, pointsOf } from "./house-rules.ts";
import type { TargetPosition } from "./position.ts";

/** Take the most that leaves room for an average small roll on every turn to come. */
export function ruleOfThumb({ target, rolls, faces, multipliers }: HouseRules, position: TargetPosition): string {
  const seat = position.toMove ?? 0;
  const { total, turns } = at(position.hands, seat);
  const smallest = at(multipliers, 0);
  if (at(position.hands, 1 - seat).bust) return moveFor(smallest);
  const toCome = ((rolls - turns.length - 1) * sum(faces) * smallest) / faces.length;
  const fits = (by: number): boolean => total + pointsOf(position.face ?? 0, by) + toCome <= target + 1e-9;
  return moveFor(multipliers.findLast(fits) ?? smallest);
}

import { at, sum } from "../../core/lists.ts";
import { isBust } from "./hand.ts";
import { type HouseRules, moveFor, pointsOf } from "./house-rules.ts";
import type { TargetPosition } from "./position.ts";

/**
 * Take the most that leaves room for an average small roll on every turn to come. A beginner leaves a tenth to two
 * fifths of the target more than that.
 */
export function ruleOfThumb(rules: HouseRules, position: TargetPosition, whim?: number): string {
  const { target, rolls, faces, multipliers } = rules;
  const seat = position.toMove ?? 0;
  const { total, turns } = at(position.hands, seat);
  const smallest = at(multipliers, 0);
  if (at(position.hands, 1 - seat).bust) return moveFor(smallest);
  const toCome = ((rolls - turns.length - 1) * sum(faces) * smallest) / faces.length;
  const spare = whim === undefined ? 0 : target * (0.1 + 0.3 * whim);
  const fits = (by: number): boolean => !isBust(rules, total + pointsOf(position.face ?? 0, by) + toCome + spare);
  return moveFor(multipliers.findLast(fits) ?? smallest);
}

/** The mover is bust, or has only to keep small rolls to beat a bust. */
export function isMoot(rules: HouseRules, { hands, toMove }: TargetPosition): boolean {
  const { rolls, faces, multipliers } = rules;
  const { total, turns, bust } = at(hands, toMove ?? 0);
  const most = total + (rolls - turns.length) * pointsOf(Math.max(...faces), at(multipliers, 0));
  return bust || (total > 0 && !isBust(rules, most) && hands.some((hand) => hand.bust));
}

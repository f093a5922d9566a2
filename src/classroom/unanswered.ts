// The sums that a pupil's choices set, and those that got no answer.
import { at } from "../core/lists.ts";
import { handOf, isBust } from "../games/target-100/hand.ts";
import { defaultMultiplier, plus, pointsOf } from "../games/target-100/house-rules.ts";
import { sumAskedIn } from "../learning/practice-sets.ts";
import type { Sum } from "./sums.ts";
import { type LessonRecord, roundsOf, type Work } from "./work.ts";

/** A missed choice sets none, and nor does a bust hand. */
export function sumSetBy(
  { rules, skill }: Pick<LessonRecord, "rules" | "skill">,
  faces: readonly number[],
  made: readonly (number | null)[],
  turn: number,
): { total: number; points: number } | null {
  const multiplier = made[turn] ?? null;
  const { total, bust } = handOf(rules, faces, made.slice(0, turn));
  return multiplier === null || bust ? null : sumAskedIn(skill, total, at(faces, turn), multiplier);
}

/** How many sums a pupil was set and typed no total for. */
export function countUnanswered(record: LessonRecord, work: Work): number {
  const { kind, adding, rules, skill } = record;
  let unanswered = 0;
  for (const [round, made] of work.choices.entries()) {
    const { faces, addingAt = [] } = at(roundsOf(record, work), round);
    const answered = work.sums.filter((sum) => sum.round === round);
    // A report asks this of all the work of a term, so the hand is added up once and not for each turn.
    let total = 0;
    for (const [turn, by] of made.entries()) {
      if (isBust(rules, total)) break;
      const face = at(faces, turn);
      if (by !== null && (kind === "live" || kind === "pairs" ? addingAt.includes(turn) : adding)) {
        const set = sumAskedIn(skill, total, face, by);
        const isAnswer = (sum: Sum): boolean =>
          sum.turn === turn && sum.total === set.total && sum.points === set.points;
        if (!answered.some(isAnswer)) unanswered++;
      }
      total = plus(total, pointsOf(face, by ?? defaultMultiplier(rules)));
    }
  }
  return unanswered;
}

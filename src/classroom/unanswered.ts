// The sums that a pupil's choices set, and those that got no answer.
import { at } from "../core/lists.ts";
import { handOf } from "../games/target-100/hand.ts";
import { sumAskedIn } from "../learning/practice-sets.ts";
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
  const { kind, adding } = record;
  const answered = new Set(work.sums.map(({ round, turn, total, points }) => [round, turn, total, points].join()));
  return work.choices.flatMap((made, round) => {
    const { faces, addingAt = [] } = at(roundsOf(record, work), round);
    return made.filter((_, turn) => {
      const sum =
        (kind === "live" || kind === "pairs" ? addingAt.includes(turn) : adding) && sumSetBy(record, faces, made, turn);
      return sum && !answered.has([round, turn, sum.total, sum.points].join());
    });
  }).length;
}

// A piece of homework, as its pupil and its teacher see it.
import type { DeskLesson, HomeworkView } from "../api/term.ts";
import { type Finished, isSumOwed, rollsShown, stepsTaken } from "../classroom/homework.ts";
import type { Pupil } from "../classroom/state.ts";
import { countUnanswered } from "../classroom/unanswered.ts";
import type { LessonRecord, Work } from "../classroom/work.ts";
import { lessonFacts } from "./facts.ts";

export function homeworkView(
  homework: LessonRecord,
  work: Work,
  { id, name }: Pick<Pupil, "id" | "name">,
): HomeworkView {
  const sumOwed = isSumOwed(homework, work);
  return {
    ...lessonFacts(homework),
    pupil: { id, name },
    step: stepsTaken(homework, work),
    rounds: rollsShown(homework, work).map((faces, round) => ({ faces, multipliers: work.choices[round] ?? [] })),
    sumOwed,
    unanswered: countUnanswered(homework, work) - Number(sumOwed),
  };
}

export function deskLesson(lesson: LessonRecord & { id: string }, finished: readonly Finished[]): DeskLesson {
  return {
    ...lessonFacts(lesson),
    id: lesson.id,
    pupils: lesson.pupils ?? null,
    finished: finished.map(({ pupil }) => pupil),
    late: finished.flatMap(({ pupil, late }) => (late ? pupil : [])),
    unanswered: finished.flatMap(({ pupil, unanswered }) => (unanswered > 0 ? { pupil, sums: unanswered } : [])),
  };
}

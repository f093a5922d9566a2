// The report. It is given one lesson at a time, so that a long term is never held whole.
import type { MarkedWork, Reported } from "../api/term.ts";
import { addTally, Marker, type Marks, newTally, resultsOf } from "../classroom/marking.ts";
import { SkillLog } from "../classroom/skill-log.ts";
import type { Pupil } from "../classroom/state.ts";
import { type LessonRecord, type LessonWork, roundsOf, type Work } from "../classroom/work.ts";
import { at } from "../core/lists.ts";
import { isoTime } from "../records/make.ts";
import { lessonFacts, listed } from "./facts.ts";

/** One pupil's marks as the lessons go by. */
export class PupilMarks {
  readonly #tally = newTally();
  readonly #skills = new SkillLog();
  #lessons = 0;

  add(record: LessonRecord, marks: Marks): void {
    addTally(this.#tally, marks.tally);
    this.#lessons++;
    this.#skills.add(record, marks);
  }

  /** Adds their work in one lesson, and gives all of it with its marks. */
  mark(record: LessonRecord, work: Work): MarkedWork {
    const marks = new Marker(record).mark(work);
    this.add(record, marks);
    return {
      ...lessonFacts(record),
      earliestDueAt: record.earliestDueAt ? isoTime(record.earliestDueAt) : null,
      late: work.late === true,
      tally: marks.tally,
      results: resultsOf(marks.timeline),
      timeline: marks.timeline.map(([time, outcomes]) => ({
        at: time === null ? null : isoTime(time),
        results: resultsOf([[time, outcomes]]),
      })),
      wrongSums: marks.wrongSums.map(({ total, points, answers }) => ({ total, points, answers })),
      poorChoices: marks.poorChoices,
      rounds: work.choices.map((multipliers, round) => ({
        faces: at(roundsOf(record, work), round).faces,
        multipliers,
      })),
      sums: work.sums,
    };
  }

  report(pupil: Pupil): Reported {
    return { ...listed(pupil), ...this.#tally, lessons: this.#lessons, ...this.#skills.report() };
  }
}

export class ClassMarks {
  readonly #pupils: readonly Pupil[];
  readonly #marks: readonly PupilMarks[];

  constructor(pupils: readonly Pupil[]) {
    this.#pupils = pupils;
    this.#marks = pupils.map(() => new PupilMarks());
  }

  add({ record, works }: LessonWork): void {
    const marker = new Marker(record);
    for (const [id, work] of works) this.#marks[id]?.add(record, marker.mark(work));
  }

  report(): Reported[] {
    return this.#pupils.filter(({ erased }) => !erased).map((pupil) => at(this.#marks, pupil.id).report(pupil));
  }
}

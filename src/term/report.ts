// The report. It is given one lesson at a time, so that a long term is never held whole.
import type { MarkedWork, Reported } from "../api/term.ts";
import { addTally, Marker, type Marks, newTally, resultsOf, type Tally } from "../classroom/marking.ts";
import { type LatestChances, SkillLog } from "../classroom/skill-log.ts";
import type { Pupil } from "../classroom/state.ts";
import { type LessonRecord, type LessonWork, roundsOf, type Work } from "../classroom/work.ts";
import { at } from "../core/lists.ts";
import { isoTime } from "../records/make.ts";
import { lessonFacts, listed } from "./facts.ts";

/** All that the report needs of a pupil's work so far, as plain data. It does not grow with the term. */
export interface Summary {
  readonly tally: Tally;
  readonly lessons: number;
  readonly latest: LatestChances;
}

/** One pupil's marks as the lessons go by. */
export class PupilMarks {
  readonly #tally: Tally;
  readonly #skills: SkillLog;
  #lessons: number;

  /** It carries on from a summary, and takes it over. */
  constructor({ tally, lessons, latest }: Summary = { tally: newTally(), lessons: 0, latest: {} }) {
    this.#tally = tally;
    this.#skills = new SkillLog(undefined, latest);
    this.#lessons = lessons;
  }

  get summary(): Summary {
    return { tally: this.#tally, lessons: this.#lessons, latest: this.#skills.latest };
  }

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
  readonly #marks = new Map<number, PupilMarks>();

  /** It carries on from any summaries, which are by pupil. */
  constructor(pupils: readonly Pupil[], summaries: Iterable<readonly [number, Summary]> = []) {
    this.#pupils = pupils;
    for (const [id, summary] of summaries) this.#marks.set(id, new PupilMarks(summary));
  }

  of(pupil: number): PupilMarks {
    const marks = this.#marks.get(pupil) ?? new PupilMarks();
    this.#marks.set(pupil, marks);
    return marks;
  }

  add({ record, works }: LessonWork): void {
    const marker = new Marker(record);
    for (const [id, work] of works) this.of(id).add(record, marker.mark(work));
  }

  report(): Reported[] {
    return this.#pupils.filter(({ erased }) => !erased).map((pupil) => this.of(pupil.id).report(pupil));
  }
}

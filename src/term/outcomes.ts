// What came of practice at a skill, for each pupil who was given it.
import type { Outcome } from "../api/term.ts";
import { Marker, resultsOf } from "../classroom/marking.ts";
import { SkillLog } from "../classroom/skill-log.ts";
import type { Pupil } from "../classroom/state.ts";
import { isFor, type LessonRecord, type LessonWork } from "../classroom/work.ts";
import { opposites, type Skill } from "../learning/skills.ts";

type Practice = LessonRecord & { readonly id: string; readonly skill: Skill };

/** Like the report, it is given the whole term, a lesson at a time. */
export class Outcomes {
  readonly #practice: Practice;
  readonly #pupils = new Map<number, { before: SkillLog; now: SkillLog; results: readonly boolean[] }>();

  constructor(practice: Practice, pupils: readonly Pupil[]) {
    this.#practice = practice;
    for (const { id, removed } of pupils)
      if (!removed && isFor(practice, id))
        this.#pupils.set(id, { before: new SkillLog(practice.at), now: new SkillLog(), results: [] });
  }

  add({ record, works }: LessonWork): void {
    const marker = new Marker(record);
    for (const [id, work] of works) {
      const own = this.#pupils.get(id);
      if (!own) continue;
      const marks = marker.mark(work);
      own.now.add(record, marks);
      if (record.id === this.#practice.id) own.results = resultsOf(marks.timeline)[this.#practice.skill] ?? [];
      else own.before.add(record, marks);
    }
  }

  report(): Outcome[] {
    const { skill } = this.#practice;
    return [...this.#pupils].map(([pupil, { before, now, results }]) => {
      const { skills } = now.report();
      return {
        pupil,
        before: before.report().skills[skill],
        practice: { chances: results.length, right: results.filter(Boolean).length },
        now: skills[skill],
        opposite: opposites(skill).filter((other) => skills[other].state === "needs-help"),
      };
    });
  }
}

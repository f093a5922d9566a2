// One pupil's latest chances at each skill, as their work is marked.
import { LATEST, type Standing, standingOf } from "../learning/mastery.ts";
import { SKILLS, type Skill } from "../learning/skills.ts";
import type { Marks, Outcome } from "./marking.ts";
import { type Need, needsIn } from "./needs.ts";
import { guessTime } from "./skill-history.ts";
import type { LessonRecord } from "./work.ts";

type Skills = Record<Skill, Standing & { readonly latest: readonly boolean[] }>;

/** It holds `LATEST` chances a skill, however long the term. */
export class SkillLog {
  readonly #latest = new Map<Skill, { readonly time: number; readonly miss: Outcome }[]>();
  readonly #until: number;

  /** Chances from `until` on are left out. */
  constructor(until = Number.POSITIVE_INFINITY) {
    this.#until = until;
  }

  add({ at, dueAt: due, earliestDueAt: dueAt = due }: LessonRecord, { timeline }: Marks): void {
    for (const [doneAt, outcomes] of timeline) {
      if ((doneAt ?? at) >= this.#until) continue;
      for (const [skill, all] of Object.entries(outcomes) as [Skill, Outcome[]][]) {
        const added = all.slice(-LATEST);
        const time =
          doneAt ??
          guessTime(
            { at, dueAt, resumedAt: timeline[1]?.[0] },
            added.map((miss) => !miss),
          );
        const known = [...(this.#latest.get(skill) ?? []), ...added.map((miss) => ({ time, miss }))];
        this.#latest.set(skill, known.sort((a, b) => a.time - b.time).slice(-LATEST));
      }
    }
  }

  report(): { skills: Skills; needs: Need[] } {
    const latestAt = (skill: Skill): Outcome[] => this.#latest.get(skill)?.map(({ miss }) => miss) ?? [];
    const skills = SKILLS.map((skill) => {
      const latest = latestAt(skill).map((miss) => !miss);
      return [skill, { ...standingOf(latest), latest }];
    });
    return { skills: Object.fromEntries(skills), needs: needsIn(latestAt) };
  }
}

// One pupil's latest chances at each skill, as their work is marked.
import { LATEST, type Standing, standingOf } from "../learning/mastery.ts";
import { SKILLS, type Skill } from "../learning/skills.ts";
import type { Marks, Outcome } from "./marking.ts";
import { type Need, needsIn } from "./needs.ts";
import { countsFrom } from "./skill-history.ts";
import type { LessonRecord, Work } from "./work.ts";

type Skills = Record<Skill, Standing & { readonly latest: readonly boolean[] }>;

/** It holds `LATEST` chances a skill, however long the term. */
export class SkillLog {
  readonly #latest = new Map<Skill, { readonly time: number; readonly miss: Outcome }[]>();

  add({ at, dueAt }: LessonRecord, { late }: Work, { outcomes }: Marks): void {
    for (const skill of SKILLS) {
      const added = outcomes[skill]?.slice(-LATEST);
      if (!added) continue;
      const time = countsFrom({ at, dueAt, late, results: added.map((miss) => !miss) });
      const all = [...(this.#latest.get(skill) ?? []), ...added.map((miss) => ({ time, miss }))];
      this.#latest.set(skill, all.sort((a, b) => a.time - b.time).slice(-LATEST));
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

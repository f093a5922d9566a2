// One pupil's latest chances at each skill, as their work is marked.
import { LATEST, type Standing, standingOf } from "../learning/mastery.ts";
import { SKILLS, type Skill } from "../learning/skills.ts";
import type { BySkill, Marks, Outcome } from "./marking.ts";
import { type Need, needsIn } from "./needs.ts";
import { guessTime } from "./skill-history.ts";
import type { LessonRecord } from "./work.ts";

type Skills = Record<Skill, Standing & { readonly latest: readonly boolean[] }>;

/** The chances at one skill that came at one time, and the date and id of their lesson. */
interface Piece {
  readonly time: number;
  readonly at: number;
  readonly id: string | undefined;
  readonly outcomes: readonly Outcome[];
}

/** All that a log holds, oldest first, as plain data. */
export type LatestChances = BySkill<Piece>;

/** Of chances at the same time, those of the later lesson come later, and one that is not yet stored is the last. */
function isAfter(a: Piece, b: Piece): boolean {
  if (a.time !== b.time) return a.time > b.time;
  if (a.at !== b.at) return a.at > b.at;
  return b.id !== undefined && (a.id === undefined || a.id > b.id);
}

/** It holds `LATEST` chances a skill, however long the term. Stored lessons may be added in any order. */
export class SkillLog {
  readonly latest: LatestChances;
  readonly #until: number;

  /** Chances from `until` on are left out. */
  constructor(until = Number.POSITIVE_INFINITY, latest: LatestChances = {}) {
    this.#until = until;
    this.latest = latest;
  }

  add({ id, at, dueAt: due, earliestDueAt: dueAt = due }: LessonRecord, { timeline }: Marks): void {
    for (const [doneAt, bySkill] of timeline) {
      if ((doneAt ?? at) >= this.#until) continue;
      for (const skill of Object.keys(bySkill) as Skill[]) {
        const outcomes = bySkill[skill]?.slice(-LATEST) ?? [];
        const time =
          doneAt ??
          guessTime(
            { at, dueAt, resumedAt: timeline[1]?.[0] },
            outcomes.map((miss) => !miss),
          );
        this.#insert(skill, { time, at, id, outcomes });
      }
    }
  }

  #insert(skill: Skill, piece: Piece): void {
    const pieces = this.latest[skill] ?? [];
    pieces.splice(pieces.findLastIndex((each) => !isAfter(each, piece)) + 1, 0, piece);
    let chances = 0;
    const oldestNeeded = pieces.findLastIndex(({ outcomes }) => {
      chances += outcomes.length;
      return chances >= LATEST;
    });
    this.latest[skill] = oldestNeeded > 0 ? pieces.slice(oldestNeeded) : pieces;
  }

  report(): { skills: Skills; needs: Need[] } {
    const latestAt = (skill: Skill): Outcome[] => {
      const chances: Outcome[] = [];
      for (const { outcomes } of this.latest[skill] ?? []) chances.push(...outcomes);
      return chances.slice(-LATEST);
    };
    const skills = SKILLS.map((skill) => {
      const latest = latestAt(skill).map((miss) => !miss);
      return [skill, { ...standingOf(latest), latest }];
    });
    return { skills: Object.fromEntries(skills), needs: needsIn(latestAt) };
  }
}

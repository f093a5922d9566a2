// One rule for every skill, on a child's device and in a class's report.

/** A skill is judged on so many of its own chances, however long ago they were. */
export const LATEST = 10;

/** With fewer, a skill cannot be told from luck. */
const ENOUGH = 6;

export const SKILL_STATES = ["unseen", "learning", "needs-help", "secure"] as const;

export type SkillState = (typeof SKILL_STATES)[number];

export interface Standing {
  readonly chances: number;
  readonly right: number;
  readonly state: SkillState;
}

/** `results` are a skill's chances, oldest first. One miss is never a need, and `unseen` is too few to tell. */
export function standingOf(results: readonly boolean[]): Standing {
  const latest = results.slice(-LATEST);
  const [chances, right] = [latest.length, latest.filter(Boolean).length];
  const missed = chances - right;
  if (missed >= 2 && missed * 3 > chances) return { chances, right, state: "needs-help" };
  return { chances, right, state: chances < ENOUGH ? "unseen" : missed * LATEST <= chances ? "secure" : "learning" };
}

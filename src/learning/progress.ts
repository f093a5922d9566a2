// All that is known of one child on the path. It is stored as it is, and the functions here change a draft of it.
import type { Skill } from "./skills.ts";
import { STAGES, type Stage, type StageId } from "./stages.ts";

/** A skill's latest chances, oldest first: 1 for right and 0 for missed. */
export type Marks = Partial<Record<Skill, string>>;

export interface StageProgress {
  /** The day on which it was passed. */
  passed?: number;
  /** The opening questions let the child go on without it. */
  skipped?: boolean;
}

export interface OracleProgress {
  /** The level to be tried next, from 1, and the highest that has been passed. */
  level: number;
  best: number;
  /** When it last changed. Of two copies, the later stands. */
  at: number;
  /** The challenge that is under way. */
  open?: { seed: number; answers: string[] };
}

export interface Progress {
  stages: Partial<Record<StageId, StageProgress>>;
  oracle?: OracleProgress;
}

export function newProgress(): Progress {
  return { stages: {} };
}

export function isBehind({ stages }: Progress, { id }: Stage): boolean {
  return stages[id]?.passed !== undefined || stages[id]?.skipped === true;
}

/** The furthest stage that is open, or null at the top. */
export function currentStage(progress: Progress): Stage | null {
  return STAGES.find((stage) => !isBehind(progress, stage)) ?? null;
}

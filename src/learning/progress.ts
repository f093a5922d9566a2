// All that is known of one child on the path. It is stored as it is, and the path's acts change a draft of it.
import { LATEST, standingOf } from "./mastery.ts";
import type { OracleProgress } from "./oracle.ts";
import type { RivalId } from "./rivals.ts";
import type { Chance, Skill } from "./skills.ts";
import { STAGES, type Stage, type StageId } from "./stages.ts";

/** The time in milliseconds, and the day on the child's calendar. */
export interface Now {
  readonly time: number;
  readonly day: number;
}

/** Chance, which gives each of the numbers alike. */
export type PickOne = (numbers: readonly number[]) => number;

/** Of two copies of a part, the one that changed later stands. */
interface Dated {
  at: number;
}

/** 1 brings the pictures back, with smaller numbers. At 2 each step is also shown worked. */
type Help = 0 | 1 | 2;

/** What a round of practice and a game against a rival both have. */
export interface Play {
  /** Tells it from any other. */
  began: number;
  /** The last choice's question is on show. Only its first try is marked. */
  owed?: "open" | "tried" | undefined;
  /** Once it has ended: whether the stage was passed in it. */
  outcome?: "passed" | "played" | undefined;
}

/** The rolls and multipliers so far of a round alone, under a stage's rules, and the skill that it is about. */
export interface Turns {
  of: StageId;
  focus: Skill;
  faces: number[];
  made: number[];
}

/** A round of practice. It is `of` an earlier stage when that comes back. */
export interface Round extends Turns, Play {
  help: Help;
  /** How many chances at `focus` it has had. */
  brought: number;
  /** The skill that its last poor choice missed. */
  misjudged?: Skill | undefined;
  /** At the stage's own skills, or with help at `focus` alone. */
  chances: number;
  missed: number;
}

/** A game against a rival, with fair dice. */
export interface Match extends Play {
  rival: RivalId;
  moves: string;
  /** How many rounds' results have been moved on from. */
  seen: number;
}

export interface StageProgress extends Dated {
  /** When its marks or its help last changed, which beginning a round or a game does not do. */
  markedAt: number;
  /** Each skill's latest chances here with no help, oldest first: 1 for right and 0 for missed. */
  marks: Partial<Record<Skill, string>>;
  /** How many there have been in all. */
  chances?: number | undefined;
  /** Of all those chances. */
  missed: number;
  /** Rounds with a miss, since the last help. */
  poorRounds: number;
  /** The last round had no chance at its focus. */
  avoided?: boolean | undefined;
  stuck?: { on: Skill; help: 1 | 2 } | undefined;
  wasStuck?: boolean | undefined;
  /** The day on which it was passed. */
  passed?: number | undefined;
  /** The opening questions let the child go on without it. */
  skipped?: boolean | undefined;
  /** The day on which it comes back, and the days that it has then waited. */
  review?: { due: number; gap: number } | undefined;
  /** The longest wait after which it came back and went well. */
  remembered?: number | undefined;
  round?: Round | undefined;
  match?: Match | undefined;
}

interface Opening extends Dated {
  /** The questions that are left before the next stages open: each a round that stops at a choice or a sum. */
  probes: Turns[];
  /** One has been missed since the last stages opened. */
  slipped: boolean;
  asked: number;
  /** Where it left the child. */
  stoppedAt?: StageId | undefined;
}

export interface Progress {
  stages: Partial<Record<StageId, StageProgress>>;
  /** Each skill's latest chances with no help, at any stage. */
  skills: Partial<Record<Skill, Dated & { marks: string }>>;
  /** `form` rises with a win and falls with a loss. */
  rivals: Dated & { form: number; beaten: RivalId[] };
  /** Rounds since an earlier stage last came back. */
  sinceReview: number;
  opening?: Opening | undefined;
  oracle?: OracleProgress | undefined;
}

export function newProgress(): Progress {
  return { stages: {}, skills: {}, rivals: { at: 0, form: 0, beaten: [] }, sinceReview: 0 };
}

/** A clock that is set back must not make later work look older. */
export function touch<Part extends Dated>(part: Part, { time }: Now): Part {
  part.at = Math.max(time, part.at + 1);
  return part;
}

/** A stage's progress, to be written to. */
export function stageIn(progress: Progress, id: StageId, now: Now): StageProgress {
  progress.stages[id] ??= { at: 0, markedAt: 0, marks: {}, missed: 0, poorRounds: 0 };
  return touch(progress.stages[id], now);
}

export function resultsIn(marks = ""): boolean[] {
  return [...marks].map((mark) => mark === "1");
}

function marked(marks: string | undefined, right: boolean): string {
  return `${marks ?? ""}${Number(right)}`.slice(-LATEST);
}

/** Counts chances that were taken with no help. At a stage, those at its own skills count towards it too. */
export function record(progress: Progress, chances: readonly Chance[], now: Now, stage?: Stage): void {
  for (const { skill, right } of chances) {
    const known = progress.skills[skill];
    progress.skills[skill] = touch({ at: known?.at ?? 0, marks: marked(known?.marks, right) }, now);
    if (!stage?.skills.includes(skill)) continue;
    const own = stageIn(progress, stage.id, now);
    own.marks[skill] = marked(own.marks[skill], right);
    own.chances = (own.chances ?? 0) + 1;
    own.missed += Number(!right);
    own.markedAt = own.at;
  }
}

/** Nine of the last ten. A skill can be secure on fewer, but a few right choices could be lucky guesses. */
export function isShown(marks: string | undefined): boolean {
  return standingOf(resultsIn(marks)).right >= LATEST - 1;
}

export function isPassed({ stages }: Progress, { id }: Stage): boolean {
  return stages[id]?.passed !== undefined;
}

export function isBehind(progress: Progress, stage: Stage): boolean {
  return isPassed(progress, stage) || progress.stages[stage.id]?.skipped === true;
}

/** The furthest stage that is open, or null at the top. */
export function currentStage(progress: Progress): Stage | null {
  return STAGES.find((stage) => !isBehind(progress, stage)) ?? null;
}

export function isOpen(progress: Progress, stage: Stage): boolean {
  return isBehind(progress, stage) || currentStage(progress) === stage;
}

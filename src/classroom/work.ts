// The one form in which a live lesson and homework are kept, and from which both are reported.
import type { HouseRules } from "../games/target-100/house-rules.ts";
import type { Skill } from "../learning/skills.ts";
import type { StageId } from "../learning/stages.ts";
import type { ClassState } from "./state.ts";
import type { Sum } from "./sums.ts";
import { type Times, timeAt } from "./times.ts";

export const LESSON_KINDS = ["live", "rounds", "boards", "pairs"] as const;

/** What a pupil was up against in a round of pair play. It does not say whom. */
export interface Rival {
  /** The pupil's own. */
  readonly seat: number;
  /** Of their game, from 1, and by seat the rounds won before it. */
  readonly round: number;
  readonly wins: readonly number[];
  /** The other's, at each of the pupil's choices. */
  readonly totals: readonly number[];
}

/** What the whole class was given. */
export interface LessonRecord {
  /** Once it is stored. */
  readonly id?: string;
  readonly kind: (typeof LESSON_KINDS)[number];
  /** A live lesson's. */
  readonly number?: number;
  readonly at: number;
  /** Homework's. */
  readonly dueAt?: number;
  /** If it has been moved. Work whose time was not stored is still dated by this. */
  readonly earliestDueAt?: number | undefined;
  /** As the teacher chose it, unless she gave a bare moment. */
  readonly dueDay?: string | null;
  readonly zone?: string | null;
  /** Homework's, which its pupils see. */
  readonly title?: string | undefined;
  /** Whom homework is for, unless that is everyone. */
  readonly pupils?: readonly number[] | undefined;
  /** What homework is practice at, and the stage of the path if it follows one. */
  readonly skill?: Skill | undefined;
  readonly stage?: StageId | undefined;
  readonly rules: HouseRules;
  readonly adding: boolean;
  /** A live lesson's last round may be short of rolls. */
  readonly rounds: readonly {
    readonly faces: readonly number[];
    /** A live round's, or one in pair play. */
    readonly times?: Times | undefined;
    readonly replay?: boolean;
    readonly closest?: number | null;
    /** The turns of a live round at which pupils did the adding. Earlier releases did not store them. */
    readonly addingAt?: readonly number[];
    /** A board's best total. Earlier releases did not store it. */
    readonly par?: number;
    readonly rival?: Rival;
  }[];
  /** A live lesson's last round was not played out. */
  readonly unfinished?: boolean;
}

export type Deadline = Required<Pick<LessonRecord, "dueAt" | "dueDay" | "zone">>;

/** What one pupil made of it. */
export interface Work {
  /** By round, each multiplier, or null where no choice was made. A round that they were not in is empty. */
  readonly choices: readonly (readonly (number | null)[])[];
  readonly sums: readonly Sum[];
  /** Homework was still being done after it was due. */
  readonly late?: boolean;
  /** Homework's, by round. */
  readonly times?: readonly Times[];
  /** Their rolls, if those are not the class's: in pair play, and in some homework. */
  readonly rounds?: LessonRecord["rounds"];
}

export interface LessonWork {
  readonly record: LessonRecord;
  /** By pupil. */
  readonly works: ReadonlyMap<number, Work>;
}

export function isFor({ pupils }: { readonly pupils?: readonly number[] | null | undefined }, pupil: number): boolean {
  return pupils?.includes(pupil) ?? true;
}

/** The rolls that this work was done on. */
export function roundsOf(record: LessonRecord, work: Work): LessonRecord["rounds"] {
  return work.rounds ?? record.rounds;
}

/** Null for homework whose time was not stored. */
export function timeOfTurn(record: LessonRecord, work: Work, round: number, turn: number): number | null {
  if (record.kind === "rounds" || record.kind === "boards") return timeAt(work.times?.[round], turn);
  return timeAt(roundsOf(record, work)[round]?.times, turn) ?? record.at;
}

/** The lesson so far. A choice counts once it has been shown. */
export function workIn(state: ClassState): LessonWork {
  const { number, rules, switches, past, round, pupils, sums, startedAt } = state;
  const played = round.faces.length > 0 ? [...past, round] : past;
  const works = new Map<number, Work>();
  for (const { id } of pupils) {
    const choices = played.map(({ players }) => {
      const own = players.get(id);
      return own?.hand.turns.map(({ multiplier }, turn) => (own.missed.includes(turn) ? null : multiplier)) ?? [];
    });
    if (sums.has(id) || choices.some(({ length }) => length > 0)) works.set(id, { choices, sums: sums.get(id) ?? [] });
  }
  const record: LessonRecord = {
    kind: "live",
    number,
    at: startedAt,
    rules,
    adding: switches.adding,
    rounds: played.map(({ faces, times, script, closest, splits }) => ({
      faces,
      times,
      replay: script !== null,
      closest,
      addingAt: splits.flatMap(({ adding }, turn) => (adding ? turn : [])),
    })),
    unfinished: round.faces.length > 0 && round.splits.length < rules.rolls,
  };
  return { record, works };
}

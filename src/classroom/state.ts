import type { Hand } from "../games/target-100/hand.ts";
import type { HouseRules } from "../games/target-100/house-rules.ts";
import type { PairPlay } from "./pairs.ts";
import type { Sum } from "./sums.ts";
import type { Times } from "./times.ts";

export const MAX_PUPILS = 250;
export const MAX_ROUNDS = 50;

export interface Switches {
  readonly locked: boolean;
  readonly typedNames: boolean;
  readonly hideNames: boolean;
  readonly adding: boolean;
  readonly hidePreviews: boolean;
}

export interface Pupil {
  readonly id: number;
  readonly name: string;
  /** The hash of the token in their cookie. */
  readonly key: string;
  readonly removed: boolean;
  /** When they came into the class. Earlier releases did not store it. */
  readonly addedAt?: number;
  /** Who they are, for the teacher alone. */
  readonly label?: string;
  /** The secret on their card. It is kept as it is, so that the card can be printed again. */
  readonly card?: string;
  /** On the roster, but not yet seen in this lesson, so not dealt in. */
  readonly away?: boolean;
  /** When they stop counting as here. */
  readonly hereUntil?: number;
  /** The teacher has said that they are not here, so their page must ask them before it arrives. */
  readonly leftOut?: boolean;
  /** They joined on a device that held a removed pupil, so they may be that pupil again. */
  readonly onRemovedDevice?: boolean;
  /** Only the id is left, so that the others keep theirs. */
  readonly erased?: true;
}

export interface PupilRound {
  readonly hand: Hand;
  /** The turns, from 0, at which they made no choice. */
  readonly missed: readonly number[];
}

/** How the class took one roll. */
interface Split {
  /** By multiplier. */
  readonly counts: readonly number[];
  readonly missing: number;
  /** Pupils did the adding, as the choices were shown. */
  readonly adding?: true;
}

/** One die, many players. */
export interface ClassRound {
  readonly times?: Times | undefined;
  /** The beat of the roll on show, also once its choices are shown. Null when a roll has been taken back. */
  readonly rolledOn: number | null;
  /** The winning total, fixed as the round ends. Null until then, and if everyone went bust. */
  readonly closest: number | null;
  readonly faces: readonly number[];
  /** The rolls of the round that this one plays again. */
  readonly script: readonly number[] | null;
  /** Someone has chosen for the roll on show while adding was off, and so was set no sum. */
  readonly choseUnasked?: boolean | undefined;
  /** One for each roll whose choices have been shown. */
  readonly splits: readonly Split[];
  /**
   * Those who were here for the first roll, by id. A removed pupil's hand is kept until the last roll, in
   * case they are let back in. After it, nothing here changes.
   */
  readonly players: ReadonlyMap<number, PupilRound>;
  /** The multipliers chosen so far for the roll on show. */
  readonly choices: ReadonlyMap<number, number>;
}

export interface Score {
  readonly wins: number;
  readonly points: number;
}

/** What a class's events add up to: its pupils, and its current lesson. */
export interface ClassState {
  readonly seq: number;
  /** From 1. */
  readonly number: number;
  /** The `seq` at which this lesson began. */
  readonly firstSeq: number;
  /** The time of its first roll. It means nothing until the lesson `hasBegun`. */
  readonly startedAt: number;
  /** Counts the teacher's steps. Each step or choice quotes it, so that a late one cannot apply to the wrong roll. */
  readonly beat: number;
  readonly rules: HouseRules;
  readonly switches: Switches;
  readonly pupils: readonly Pupil[];
  readonly past: readonly ClassRound[];
  /** What the past rounds add up to, by pupil, so that no view has to walk them. */
  readonly scores: ReadonlyMap<number, Score>;
  readonly round: ClassRound;
  readonly sums: ReadonlyMap<number, readonly Sum[]>;
  /** Until it is ended and stored with the earlier lessons, even if it has lapsed. */
  readonly pairPlay?: PairPlay | undefined;
}

export type Phase = "ready" | "choosing" | "shown" | "over";

export function newRound(script: readonly number[] | null = null): ClassRound {
  return { rolledOn: null, closest: null, faces: [], script, splits: [], players: new Map(), choices: new Map() };
}

export function newClass(rules: HouseRules): ClassState {
  const switches = { locked: false, typedNames: false, hideNames: false, adding: false, hidePreviews: false };
  const unplayed = { startedAt: 0, past: [], scores: new Map(), round: newRound(), sums: new Map() };
  return { seq: 0, number: 1, firstSeq: 0, beat: 0, rules, switches, pupils: [], ...unplayed };
}

export function phaseOf({ round: { faces, splits }, rules }: ClassState): Phase {
  if (faces.length > splits.length) return "choosing";
  return faces.length === 0 ? "ready" : faces.length < rules.rolls ? "shown" : "over";
}

export function present({ pupils }: ClassState): Pupil[] {
  return pupils.filter(({ removed }) => !removed);
}

/** A pupil whom the teacher has put on the roster, or noted the name of, is nobody's spare name. */
export function isVouchedFor({ label }: Pupil): boolean {
  return Boolean(label);
}

/** Whether the teacher is told that they joined on a removed pupil's device. */
export function isFlagged(pupil: Pupil): boolean {
  return pupil.onRemovedDevice === true && !isVouchedFor(pupil);
}

export function hasBegun({ past, round, sums }: ClassState): boolean {
  return past.length > 0 || round.faces.length > 0 || sums.size > 0;
}

import type { Hand } from "../games/target-100/hand.ts";
import type { HouseRules } from "../games/target-100/house-rules.ts";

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
}

/** One die, many players. */
export interface ClassRound {
  readonly faces: readonly number[];
  /** The rolls of the round that this one plays again. */
  readonly script: readonly number[] | null;
  /** One for each roll whose choices have been shown. */
  readonly splits: readonly Split[];
  /**
   * Those who were in the class before the first roll, by id. A removed pupil's hand is kept until the last roll, in
   * case they are let back in. After it, nothing here changes.
   */
  readonly players: ReadonlyMap<number, PupilRound>;
  /** The multipliers chosen so far for the roll on show. */
  readonly choices: ReadonlyMap<number, number>;
}

/** What a class's events add up to. */
export interface Lesson {
  readonly seq: number;
  /** Counts the teacher's steps. A step or a choice names it, so that neither can land on the wrong roll. */
  readonly beat: number;
  readonly rules: HouseRules;
  readonly switches: Switches;
  readonly pupils: readonly Pupil[];
  readonly past: readonly ClassRound[];
  readonly round: ClassRound;
}

export type Phase = "ready" | "choosing" | "shown" | "over";

export function newRound(script: readonly number[] | null = null): ClassRound {
  return { faces: [], script, splits: [], players: new Map(), choices: new Map() };
}

export function newLesson(rules: HouseRules): Lesson {
  const switches = { locked: false, typedNames: false, hideNames: false, adding: false, hidePreviews: false };
  return { seq: 0, beat: 0, rules, switches, pupils: [], past: [], round: newRound() };
}

export function phaseOf({ round: { faces, splits }, rules }: Lesson): Phase {
  if (faces.length > splits.length) return "choosing";
  return faces.length === 0 ? "ready" : faces.length < rules.rolls ? "shown" : "over";
}

export function present({ pupils }: Lesson): Pupil[] {
  return pupils.filter(({ removed }) => !removed);
}

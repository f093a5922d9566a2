import { at, replaced } from "../core/lists.ts";
import type { HouseRules } from "../games/target-100/house-rules.ts";
import { type Slip, slipAmong, slipIn } from "../games/target-100/slips.ts";
import { isBreakBetween, type Times, timeAt } from "./times.ts";

const MAX_WRONG_ANSWERS = 8;

/** The addition that one choice sets. Rounds and turns count from 0. */
export interface Asked {
  readonly round: number;
  readonly turn: number;
  readonly total: number;
  readonly points: number;
}

export interface Sum extends Asked {
  /** Each different number that the pupil gave, in order, up to the right one. */
  readonly answers: readonly number[];
  /** Its roll was taken back: when that was rolled, and whether in a replay. */
  readonly undone?: { readonly at: number; readonly replay: boolean };
}

export function isSameSum(a: Asked, b: Asked): boolean {
  return a.round === b.round && a.turn === b.turn && a.total === b.total && a.points === b.points;
}

/** Of the numbers that typed text could mean, the one that it is taken for. */
export function markAnswer(
  rules: HouseRules,
  { total, points }: Asked,
  meant: readonly number[],
): { answer: number; slip: Slip | null } {
  const slip = slipAmong(rules, total, points, meant);
  return { slip, answer: meant.find((each) => slipIn(rules, total, points, each) === slip) ?? at(meant, 0) };
}

/**
 * The same list if the answer adds nothing, so one that is sent twice counts once. A sum that was taken back is a new
 * one if a live round's `times` say that it was set again after a break.
 */
export function withAnswer(
  rules: HouseRules,
  sums: readonly Sum[],
  asked: Asked,
  answer: number,
  times?: Times,
): readonly Sum[] {
  const { round, turn, total, points } = asked;
  const index = sums.findLastIndex((sum) => isSameSum(sum, asked));
  const { answers, undone } = sums[index] ?? {};
  if (!answers || (undone && isBreakBetween(undone.at, timeAt(times, turn) ?? 0)))
    return [...sums, { round, turn, total, points, answers: [answer] }];
  const isRight = (given: number): boolean => slipIn(rules, total, points, given) === null;
  const isFull = answers.length >= MAX_WRONG_ANSWERS && !isRight(answer);
  if (answers.some(isRight) || answers.includes(answer) || isFull) return sums;
  return replaced(sums, index, { ...at(sums, index), answers: [...answers, answer] });
}

import { at, range, sum } from "../../core/lists.ts";
import { message, type Words } from "../../core/message.ts";
import { type HouseRules, hundredths } from "./house-rules.ts";
import { reachableTotals } from "./totals.ts";

const MAX_TARGET = 100_000;
const MAX_ROLLS = 10;
const MAX_MULTIPLIERS = 4;
const MAX_MULTIPLIER = 10_000;
export const MAX_FACES = 20;
const MAX_FACE = 100;

/** The target over the smallest step that a total can take. */
const MAX_STEPS = 1000;

/** Rules at this limit take the solver a few seconds. */
const MAX_WORK = 150_000_000;

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function isAmount(value: number, max: number): boolean {
  return value > 0 && value <= max && hundredths(value) / 100 === value;
}

function isWhole(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

export function targetFault(target: number): Words | null {
  return isAmount(target, MAX_TARGET) ? null : message("limit.target", { max: MAX_TARGET });
}

export function rollsFault(rolls: number): Words | null {
  return isWhole(rolls, 1, MAX_ROLLS) ? null : message("limit.rolls", { max: MAX_ROLLS });
}

export function multipliersFault(list: readonly number[]): Words | null {
  if (!isWhole(list.length, 2, MAX_MULTIPLIERS) || new Set(list).size < list.length) {
    return message("limit.multipliers", { max: MAX_MULTIPLIERS });
  }
  return list.every((by) => isAmount(by, MAX_MULTIPLIER)) ? null : message("limit.multiplier", { max: MAX_MULTIPLIER });
}

export function facesFault(faces: readonly number[]): Words | null {
  if (faces.length > MAX_FACES || new Set(faces).size < 2) return message("limit.faces", { max: MAX_FACES });
  return faces.every((face) => isWhole(face, 0, MAX_FACE)) ? null : message("limit.face", { max: MAX_FACE });
}

/** The solver's work: positions × faces × multipliers in one round. */
export function workOf(rules: HouseRules): number {
  const hands = reachableTotals(rules).map(({ length }) => length + 1);
  const positions = sum(range(2 * rules.rolls).map((turn) => at(hands, turn >> 1) * at(hands, (turn + 1) >> 1)));
  return positions * rules.faces.length * rules.multipliers.length;
}

export function sizeFault(rules: HouseRules): Words | null {
  const { target, multipliers, faces } = rules;
  const step = faces.flatMap((face) => multipliers.map((by) => face * hundredths(by))).reduce(gcd);
  if (hundredths(target) > step * MAX_STEPS) {
    return message("limit.steps", { step: step / 100, max: (step * MAX_STEPS) / 100 });
  }
  if (workOf(rules) <= MAX_WORK) return null;
  return message("limit.work");
}

import { sum } from "../core/lists.ts";

/** Below this many expected rolls a face, the test says little. */
const LEAST_EXPECTED = 5;

export interface Evenness {
  readonly rolls: number;
  readonly chiSquare: number;
  /** How often a fair die is at least this uneven. Null with too few rolls to tell. */
  readonly p: number | null;
  readonly rollsNeeded: number;
}

/** Pearson's chi-square test of the counts of a die's faces. */
export function evenness(counts: readonly number[]): Evenness {
  const rolls = sum(counts);
  const expected = rolls / counts.length;
  const chiSquare = rolls === 0 ? 0 : sum(counts.map((count) => (count - expected) ** 2 / expected));
  const p = expected < LEAST_EXPECTED || counts.length < 2 ? null : upperTail(chiSquare, counts.length - 1);
  return { rolls, chiSquare, p, rollsNeeded: LEAST_EXPECTED * counts.length };
}

/** One less the series for the lower incomplete gamma function, summed in logarithms so that nothing overflows. */
export function upperTail(chiSquare: number, freedom: number): number {
  const [shape, x] = [freedom / 2, chiSquare / 2];
  if (x > 5000) return 0;
  let logTerm = shape * Math.log(x) - x - (freedom % 2) * Math.log(Math.sqrt(Math.PI));
  for (let factor = shape; factor > 0; factor--) logTerm -= Math.log(factor);
  let lower = 0;
  for (let step = 1; step < 2 * x + 100; step++) {
    lower += Math.exp(logTerm);
    logTerm += Math.log(x / (shape + step));
  }
  return Math.max(0, 1 - lower);
}

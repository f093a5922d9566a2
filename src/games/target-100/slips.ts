import { range, sum } from "../../core/lists.ts";
import { type HouseRules, hundredths } from "./house-rules.ts";

/** In the order in which they are tried. */
export const SLIPS = ["joined", "wrong-column", "digits-added", "reversed", "no-carry", "off-by-one", "other"] as const;

export type Slip = (typeof SLIPS)[number];

/** What the lowest column that these rules use is worth: 1, or 0.1 with tenths, or 10 on the way to 1000. */
export function lowestPlace({ multipliers }: HouseRules): number {
  let place = 1;
  while (multipliers.every((by) => hundredths(by) % (place * 10) === 0)) place *= 10;
  return place / 100;
}

function digitsOf(number: number): number[] {
  return [...String(number).replace(".", "")].map(Number);
}

/** The sum of each column by itself, from the left. */
function columnSums(first: number, second: number): number[] {
  const width = String(Math.max(first, second)).length;
  const digit = (number: number, column: number): number => Math.floor(number / 10 ** column) % 10;
  return range(width)
    .map((column) => digit(first, column) + digit(second, column))
    .reverse();
}

/** Whether a column of the sum passes nine. */
export function carries(total: number, points: number): boolean {
  // A report asks this of every sum of a term, so it builds no lists.
  for (
    let a = hundredths(total), b = hundredths(points);
    a > 0 && b > 0;
    a = Math.floor(a / 10), b = Math.floor(b / 10)
  )
    if ((a % 10) + (b % 10) > 9) return true;
  return false;
}

/** The answers that each slip would give. */
function slipsOf(rules: HouseRules, total: number, points: number): Record<Slip, number[]> {
  const place = lowestPlace(rules);
  // Counted in the lowest column, 4.8 + 0.5 and 480 + 50 are both 48 + 5.
  const [had, added] = [Math.round(total / place), Math.round(points / place)];
  const right = had + added;
  const columns = columnSums(had, added);
  const digits = sum([...digitsOf(had), ...digitsOf(added)]);
  const scaled = (...counts: number[]): number[] => counts.map((count) => count * place);
  const decimals = place < 1 ? -Math.round(Math.log10(place)) : 0;
  const whole = columns.length - decimals;
  return {
    joined: [Number(`${total}${points}`), ...scaled(Number(`${had}${added}`))],
    "wrong-column": scaled(had + added * 10, had + added / 10, ...(had < 10 && added >= 10 ? [had * 10 + added] : [])),
    "digits-added": [digits, ...scaled(digits)],
    reversed: right % 10 === 0 ? [] : scaled(Number(digitsOf(right).reverse().join(""))),
    "no-carry": [
      ...scaled(Number(columns.map((column) => column % 10).join("")), Number(columns.join(""))),
      ...(decimals > 0 ? [Number(`${columns.slice(0, whole).join("")}.${columns.slice(whole).join("")}`)] : []),
    ],
    "off-by-one": scaled(right - 1, right + 1),
    other: [],
  };
}

/** Every slip that gives this answer. A number can fit two: 1.4 + 0.6 = 1.10 is also its digits added. */
export function slipsFitting(rules: HouseRules, total: number, points: number, answer: number): Slip[] {
  const isAnswer = (value: number): boolean => Math.abs(value - answer) < 1e-7;
  if (isAnswer(total + points)) return [];
  const slips = slipsOf(rules, total, points);
  const fitting = SLIPS.filter((slip) => slips[slip].some(isAnswer));
  return fitting.length > 0 ? fitting : ["other"];
}

/** What went wrong in adding `points` to `total`, or null if the answer is right. */
export function slipIn(rules: HouseRules, total: number, points: number, answer: number): Slip | null {
  return slipsFitting(rules, total, points, answer)[0] ?? null;
}

/** Typed text can mean two numbers, as 1,000 does, and gets the benefit of the doubt. */
export function slipAmong(rules: HouseRules, total: number, points: number, meant: readonly number[]): Slip | null {
  const slips = meant.map((answer) => slipIn(rules, total, points, answer));
  return slips.includes(null) ? null : (SLIPS.find((slip) => slips.includes(slip)) ?? "other");
}

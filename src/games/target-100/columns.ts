// A sum as it is set out in columns.
import { type HouseRules, hundredths } from "./house-rules.ts";
import { lowestPlace } from "./slips.ts";

export interface Column {
  /** What one in it is worth. */
  readonly place: number;
  readonly had: number;
  readonly added: number;
  /** 1 if the column below has passed nine. */
  readonly carried: number;
}

export function countIn({ had, added, carried }: Column): number {
  return had + added + carried;
}

/** From the lowest up, starting at `from` if the rules' own lowest column is higher. */
export function columnsOf(rules: HouseRules, total: number, points: number, from = 1): Column[] {
  const [first, second] = [hundredths(total), hundredths(points)];
  const columns: Column[] = [];
  for (
    let unit = hundredths(Math.min(from, lowestPlace(rules)));
    columns.length < 2 || unit <= first + second;
    unit *= 10
  ) {
    const digit = (amount: number): number => Math.floor(amount / unit) % 10;
    const below = columns.at(-1);
    const carried = Number(below !== undefined && countIn(below) > 9);
    columns.push({ place: unit / 100, had: digit(first), added: digit(second), carried });
  }
  return columns;
}

import { type HouseRules, hundredths } from "../../../games/target-100/house-rules.ts";

/** Ten hundred-squares are as many as fit on a card. */
const MOST_CUBES = 1000;

export function usesCoins({ multipliers, target }: HouseRules): boolean {
  return `${multipliers}` === "1,5,10" && target <= 100;
}

/** What a cube is worth: one, unless the rules have decimals, or a target that would take too many. */
export function cubeValue({ multipliers, target }: HouseRules): number {
  let value = 100;
  while (multipliers.some((by) => hundredths(by) % value !== 0)) value /= 10;
  while (hundredths(target) > value * MOST_CUBES) value *= 10;
  return value / 100;
}

/** It has a fraction only where the target has made the cube bigger than the rules' smallest step. */
export function inCubes(rules: HouseRules, value: number): number {
  return hundredths(value) / hundredths(cubeValue(rules));
}

export function piecesOf(count: number): { flats: number; rods: number; cubes: number } {
  return { flats: Math.floor(count / 100), rods: Math.floor(count / 10) % 10, cubes: count % 10 };
}

/** The fewest coins that make an amount, biggest first. */
export function coinsOf(amount: number): number[] {
  const counts = { 10: amount / 10, 5: (amount % 10) / 5, 1: amount % 5 };
  return ([10, 5, 1] as const).flatMap((coin) => Array<number>(Math.floor(counts[coin])).fill(coin));
}

/** Where there is one square only, as on paper: the power of ten at which the target fits in a hundred cells. */
export function cellValue(target: number): number {
  let value = 1;
  while (hundredths(target) > value * 100) value *= 10;
  return value / 100;
}

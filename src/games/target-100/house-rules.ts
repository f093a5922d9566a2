/** The numbers that a game of Target 100 is played with. */
export type HouseRules = {
  readonly target: number;
  readonly rolls: number;
  /** In rising order. */
  readonly multipliers: readonly number[];
  readonly faces: readonly number[];
};

export const STANDARD_RULES: HouseRules = {
  target: 100,
  rolls: 6,
  multipliers: [1, 10],
  faces: [1, 2, 3, 4, 5, 6],
};

/** Totals are added as whole hundredths, so that 0.1 + 0.2 is exactly 0.3. */
export function hundredths(value: number): number {
  return Math.round(value * 100);
}

export function plus(a: number, b: number): number {
  return (hundredths(a) + hundredths(b)) / 100;
}

export function pointsOf(face: number, multiplier: number): number {
  return (face * hundredths(multiplier)) / 100;
}

export function moveFor(multiplier: number): string {
  return `x${multiplier}`;
}

export function multiplierOf(move: string): number {
  return Number(move.slice(1));
}

/** A missing choice is added as is, or where the rules have no ×1, as small as they allow. */
export function defaultMultiplier({ multipliers }: HouseRules): number {
  return multipliers.includes(1) ? 1 : Math.min(...multipliers);
}

// Busting and scoring. Nothing else compares a total with 21.
export const JACK = 21;
export const SIDES = 11;
export const MAX_ROLLS = 6;

/** `out` is a seat that has left the game or is not in the playoff. */
export type HandStatus = "rolling" | "stood" | "bust" | "jack" | "six-rolls" | "out";

/** One player's rolls in one round. */
export interface Hand {
  readonly rolls: readonly number[];
  readonly total: number;
  readonly status: HandStatus;
}

export const EMPTY_HAND: Hand = { rolls: [], total: 0, status: "rolling" };

/** The face that would make a DarkhoundJack, and the most that can be added without a bust. */
export function roomLeft(total: number): number {
  return JACK - total;
}

/** How many of the die's faces would bust this total. */
export function bustingFaces(total: number): number {
  return Math.max(0, SIDES - roomLeft(total));
}

export function statusAfterRoll(total: number, rolls: number): HandStatus {
  if (total > JACK) return "bust";
  if (total === JACK) return "jack";
  return rolls === MAX_ROLLS ? "six-rolls" : "rolling";
}

export function addRoll(hand: Hand, face: number): Hand {
  const rolls = [...hand.rolls, face];
  const total = hand.total + face;
  return { rolls, total, status: statusAfterRoll(total, rolls.length) };
}

/** The total to beat, or 0. */
export function topStand(hands: readonly Hand[]): number {
  return Math.max(...hands.map(({ status, total }) => (status === "stood" ? total : 0)));
}

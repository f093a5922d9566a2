/** A finished game's chances: 1 for a win, and 1/n for a win shared by n. */
export function sharesOf(winners: readonly number[], seats: number): number[] {
  return Array.from({ length: seats }, (_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}

const WORDS = 2 ** 32;

/** The face that a 32-bit word gives, or null for the few top words that would favour low faces. */
export function faceFromWord(word: number, sides: number): number | null {
  return word < WORDS - (WORDS % sides) ? (word % sides) + 1 : null;
}

/** Rolls a die whose sides show `die`, from a source of random 32-bit words. */
export function rollDie(die: readonly number[], nextWord: () => number): number {
  for (;;) {
    const face = die[(faceFromWord(nextWord(), die.length) ?? 0) - 1];
    if (face !== undefined) return face;
  }
}

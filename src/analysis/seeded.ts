import { rollDie } from "../dice/word.ts";

/** Repeatable 32-bit words, from the "small fast chaotic" generator. For simulations and puzzles: games never use it. */
export function seededWords(seed: number): () => number {
  let [a, b, c, count] = [0, seed | 0, 0, 1];
  const next = (): number => {
    const word = (a + b + count++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  for (let warmUp = 0; warmUp < 15; warmUp++) next();
  return next;
}

export function seededDie(faces: readonly number[], seed: number): () => number {
  const nextWord = seededWords(seed);
  return () => rollDie(faces, nextWord);
}

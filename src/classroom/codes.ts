import { plainDigits } from "../core/digits.ts";
import { at, range } from "../core/lists.ts";
import { rollDie } from "../dice/word.ts";

/** No vowels, so that no code is a word, and nothing that a child could take for something else. */
export const LETTERS = "BCDFGHJKMNPQRTVWXY34679";

export const CLASS_CODE_LENGTH = 6;
/** A card's QR code holds all of its secret, which is beyond guessing. What a child types is its start, and is throttled. */
export const CARD_LENGTH = 20;
export const TYPED_CARD_LENGTH = 8;

export function makeCode(length: number, nextWord: () => number): string {
  const places = range(LETTERS.length);
  return Array.from({ length }, () => at(LETTERS, rollDie(places, nextWord))).join("");
}

export function readCode(typed: string): string {
  return plainDigits(typed)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/** In two halves, or if it is long in fours, to be read off a screen or a card. */
export function spacedCode(code: string): string {
  const size = Math.min(4, Math.ceil(code.length / 2));
  return range(Math.ceil(code.length / size))
    .map((group) => code.slice(group * size, (group + 1) * size))
    .join(" ");
}

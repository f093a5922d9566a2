// Whole numbers in the letters of a code. Work codes, a device's cards and hand-ins are stored in these.
import { crc32 } from "@exodus/bytes/crc.js";
import { at, range } from "../core/lists.ts";
import { LETTERS } from "./codes.ts";

const BASE = LETTERS.length;
/** A count's last letter is one of the first eleven, and its others are of the next eleven. */
const COUNT_BASE = 11;
const LONGEST_COUNT = 12;

export function checksumOf(text: string): number {
  return crc32(new TextEncoder().encode(text));
}

/** How many values so many letters can hold. */
export function roomIn(width: number): number {
  return BASE ** width;
}

export function writeFixed(value: number, width: number): string {
  return range(width)
    .map((place) => at(LETTERS, Math.floor(value / BASE ** place) % BASE))
    .join("");
}

/** In as few letters as it needs. */
export function writeCount(value: number): string {
  if (value < COUNT_BASE) return at(LETTERS, value);
  return at(LETTERS, COUNT_BASE + (value % COUNT_BASE)) + writeCount(Math.floor(value / COUNT_BASE));
}

/** Several numbers as one. Each is below its size. */
export function pack(values: readonly number[], sizes: readonly number[]): number {
  return values.reduceRight((rest, value, index) => rest * at(sizes, index) + value, 0);
}

export function unpack(packed: number, sizes: readonly number[]): number[] {
  return sizes.map((size, index) => Math.floor(packed / sizes.slice(0, index).reduce((a, b) => a * b, 1)) % size);
}

/** The letters and a checksum of them. `use` goes into it, so that one kind of code cannot pass for another. */
export function withCheck(use: string, letters: string, width: number): string {
  return letters + writeFixed(checksumOf(`${use} ${letters}`), width);
}

/** Past the end, or in a count that is too long, it reads zeros and is no longer sound. */
export class LetterReader {
  readonly #letters: string;
  #place = 0;
  #isSound = true;

  constructor(letters: string) {
    this.#letters = letters;
  }

  /** Null unless they end in their own checksum. */
  static checked(use: string, code: string, width: number): LetterReader | null {
    const letters = code.slice(0, -width);
    return withCheck(use, letters, width) === code ? new LetterReader(letters) : null;
  }

  /** Every letter has been read, and made sense. */
  get isDone(): boolean {
    return this.#isSound && this.#place === this.#letters.length;
  }

  letters(length: number): string {
    this.#isSound &&= this.#place + length <= this.#letters.length;
    this.#place += length;
    return this.#isSound ? this.#letters.slice(this.#place - length, this.#place) : "";
  }

  fixed(width: number): number {
    const digits = [...this.letters(width)].map((letter) => LETTERS.indexOf(letter));
    this.#isSound &&= !digits.includes(-1);
    return this.#isSound ? digits.reduceRight((rest, digit) => rest * BASE + digit, 0) : 0;
  }

  count(): number {
    let value = 0;
    for (let place = 0; place < LONGEST_COUNT; place++) {
      const digit = this.fixed(1);
      value += (digit % COUNT_BASE) * COUNT_BASE ** place;
      if (digit < COUNT_BASE) return value;
    }
    this.#isSound = false;
    return 0;
  }

  /** So many items, or none if that is more than `most`. */
  list<Item>(length: number, most: number, read: () => Item): Item[] {
    this.#isSound &&= length <= most;
    return this.#isSound ? range(length).map(read) : [];
  }
}

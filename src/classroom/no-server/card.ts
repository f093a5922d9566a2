// A pupil's card in a class with no server. Their device checks it with nothing but the class's code. A stored format.
import { at, range } from "../../core/lists.ts";
import { message } from "../../core/message.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { rollDie } from "../../dice/word.ts";
import { ANIMALS, QUALITIES } from "../../people/nicknames.ts";
import { readCode } from "../codes.ts";
import { checksumOf, LetterReader, pack, roomIn, unpack, withCheck, writeFixed } from "../letters.ts";
import { MAX_JOINS } from "../roster.ts";

const [VERSION, VERSIONS] = [1, 4];
const [FIELD_LETTERS, CHECK_LETTERS] = [5, 3];
export const CARD_LETTERS = FIELD_LETTERS + CHECK_LETTERS;
const SERIALS = Math.floor(roomIn(FIELD_LETTERS) / VERSIONS / MAX_JOINS);
const FIELDS = [VERSIONS, MAX_JOINS, SERIALS];

export interface Card {
  readonly pupil: number;
  /** It tells a pupil's card from one that it replaced. */
  readonly serial: number;
}

export function makeCard(classCode: string, pupil: number, nextWord: () => number): string {
  const fields = pack([VERSION, pupil, rollDie(range(SERIALS), nextWord)], FIELDS);
  return withCheck(`card ${classCode}`, writeFixed(fields, FIELD_LETTERS), CHECK_LETTERS);
}

export function readCard(classCode: string, typed: string): Result<Card> {
  const wrong = fail("no-such-card", message("code.no-card"));
  const reader = LetterReader.checked(`card ${classCode}`, readCode(typed.slice(0, 100)), CHECK_LETTERS);
  const [version = 0, pupil = 0, serial = 0] = unpack(reader?.fixed(FIELD_LETTERS) ?? 0, FIELDS);
  if (!reader?.isDone || version < VERSION) return wrong;
  return version > VERSION ? fail("newer", message("code.newer")) : ok({ pupil, serial });
}

/** At random, and with an animal of its own while there are any. */
export function freeNumber(taken: readonly number[], nextWord: () => number): number {
  const animals = new Set(taken.map((number) => number % ANIMALS.length));
  const free = range(MAX_JOINS).filter((number) => !taken.includes(number));
  const apart = free.filter((number) => !animals.has(number % ANIMALS.length));
  return rollDie(apart.length > 0 ? apart : free, nextWord);
}

/** It follows from their number, so a card needs no room for it. The first forty each have an animal of their own. */
export function nicknameOf(classCode: string, pupil: number): string {
  const start = checksumOf(classCode);
  const quality = at(QUALITIES, ((start >>> 8) + 7 * pupil + Math.floor(pupil / ANIMALS.length)) % QUALITIES.length);
  return `${quality} ${at(ANIMALS, (start + 17 * pupil) % ANIMALS.length)}`;
}

// A pupil's work as text, for a link, a QR code or a school's own forms. It names nobody. A stored format.
import { at, range } from "../../core/lists.ts";
import { ok, type Result } from "../../core/result.ts";
import { LETTERS } from "../codes.ts";
import { answerStep, NO_WORK, takeStep } from "../homework.ts";
import { LetterReader, withCheck, writeCount } from "../letters.ts";
import type { LessonRecord, Work } from "../work.ts";
import { MAX_CODE_LENGTH } from "../work-code.ts";
import type { Card } from "./card.ts";

const VERSION = "1";
const CHECK_LETTERS = 6;
/** Twelve rounds of ten rolls, with eight of the longest answers to every sum, take about 36,000. */
export const MAX_HAND_IN_LETTERS = 40_000;
/** A sum keeps eight wrong answers, and the right one. */
const [MAX_TURNS, MAX_OPTIONS, MAX_ANSWERS] = [120, 4, 9];
const NUMERALS = "0123456789.e+-";
const [LONGEST_NUMERAL, LARGEST_WHOLE] = [30, 1e9];

/** What the pupil did with one roll. */
export interface HandedTurn {
  /** The multiplier's place in the rules. */
  readonly option: number;
  /** If a round began here, or was taken up again. */
  readonly at: number | null;
  readonly answers: readonly number[];
}

/** Times are by the pupil's device, to the second. */
export interface HandIn extends Card {
  /** The work's. */
  readonly code: string;
  readonly lastStepAt: number;
  readonly turns: readonly HandedTurn[];
}

export function turnsIn({ rules }: LessonRecord, { choices, sums, times }: Work): HandedTurn[] {
  return choices.flatMap((made, round) =>
    made.map((multiplier, turn) => ({
      option: rules.multipliers.indexOf(multiplier ?? 0),
      at: times?.[round]?.find(([from]) => from === turn)?.[1] ?? null,
      answers: sums.find((sum) => sum.round === round && sum.turn === turn)?.answers ?? [],
    })),
  );
}

/**
 * The referee takes each step and answer again, as a server would have. `timeOf` may correct the pupil's clock.
 * Whether it is late is left to whoever knows the deadline.
 */
export function replay(record: LessonRecord, { turns }: HandIn, timeOf = (time: number): number => time): Result<Work> {
  const size = record.kind === "boards" ? record.rules.rolls : 1;
  const undated = { ...record, dueAt: undefined };
  let [work, now] = [NO_WORK, 0];
  for (const step of range(Math.ceil(turns.length / size))) {
    const own = turns.slice(step * size, (step + 1) * size);
    const multipliers = own.map(({ option }) => record.rules.multipliers[option] ?? 0);
    now = at(own, 0).at ?? now;
    const taken = takeStep(undated, work, { step, multipliers }, timeOf(now));
    if (!taken.ok) return taken;
    work = taken.value;
    for (const answer of own.flatMap(({ answers }) => answers)) {
      const answered = answerStep(record, work, step, [answer]);
      if (!answered.ok) return answered;
      work = answered.value.work;
    }
  }
  return ok(work);
}

const seconds = (time: number): number => Math.max(0, Math.floor(time / 1000));

function countsFor(answer: number): number[] {
  if (Number.isInteger(answer) && answer >= 0 && answer < LARGEST_WHOLE) return [2 * answer];
  return [2 * String(answer).length + 1, ...[...String(answer)].map((numeral) => NUMERALS.indexOf(numeral))];
}

function readAnswer(reader: LetterReader): number {
  const head = reader.count();
  if (head % 2 === 0) return head / 2;
  return Number(reader.list((head - 1) / 2, LONGEST_NUMERAL, () => NUMERALS[reader.count()] ?? "?").join(""));
}

export function writeHandIn({ code, pupil, serial, lastStepAt, turns }: HandIn): string {
  const last = seconds(lastStepAt);
  const counts = turns.flatMap(({ option, at, answers }) => [
    option + MAX_OPTIONS * (answers.length + (at === null ? 0 : MAX_ANSWERS + 1)),
    ...(at === null ? [] : [Math.max(0, last - seconds(at))]),
    ...answers.flatMap(countsFor),
  ]);
  const rest = [pupil, serial, last, turns.length, ...counts].map(writeCount).join("");
  return `BRINK-H${VERSION}-${withCheck("hand-in", writeCount(code.length) + code + rest, CHECK_LETTERS)}-END`;
}

type Heading = Pick<HandIn, "code" | "pupil" | "serial">;

function readHeading(reader: LetterReader): Heading {
  const code = reader.letters(Math.min(reader.count(), MAX_CODE_LENGTH));
  return { code, pupil: reader.count(), serial: reader.count() };
}

function readLetters(letters: string): HandIn | null {
  const reader = letters.length <= MAX_HAND_IN_LETTERS && LetterReader.checked("hand-in", letters, CHECK_LETTERS);
  if (!reader) return null;
  const [heading, last] = [readHeading(reader), reader.count()];
  const turns = reader.list(reader.count(), MAX_TURNS, (): HandedTurn => {
    const head = reader.count();
    const given = Math.floor(head / MAX_OPTIONS);
    const at = given > MAX_ANSWERS ? 1000 * (last - reader.count()) : null;
    const answers = reader.list(given % (MAX_ANSWERS + 1), MAX_ANSWERS, () => readAnswer(reader));
    return { option: head % MAX_OPTIONS, at, answers };
  });
  const isSound = reader.isDone && turns.length > 0 && turns.every(({ answers }) => answers.every(Number.isFinite));
  return isSound ? { ...heading, lastStepAt: 1000 * last, turns } : null;
}

export interface Found {
  /** Where it begins, from 1. */
  readonly line: number;
  readonly handIn: HandIn | "damaged" | "newer";
  /** What its first letters say, which may be whole even if the rest is not. */
  readonly heading: Heading;
}

/** From its start to its end, or to where it was cut off. Or else the end of one that has lost its start. */
const HAND_IN = new RegExp(`BRINKH(\\d)(.*?)(?:END|(?=BRINKH\\d)|$)|[${LETTERS}]{30}END`, "g");
const NOT_A_LETTER = new RegExp(`[^${LETTERS}]`, "g");

/**
 * Every hand-in in any text. Mail and forms break lines, and add quoting marks and spaces, so only letters and digits
 * are looked at. Neither marker can be spelled with a code's letters.
 */
export function findHandIns(text: string): Found[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.toUpperCase().replace(/<WBR>|[^A-Z0-9]/g, ""));
  let [line, lineEnd] = [0, 0];
  return [...lines.join("").matchAll(HAND_IN)].map(({ 1: version, 2: body = "", index }) => {
    while (lineEnd <= index) lineEnd += at(lines, line++).length;
    const letters = body.replace(NOT_A_LETTER, "");
    const read = version === VERSION ? readLetters(letters) : null;
    const handIn = read ?? (Number(version) > Number(VERSION) ? "newer" : "damaged");
    return { line, handIn, heading: readHeading(new LetterReader(letters)) };
  });
}

/** One that stands alone, as it is stored. */
export function readHandIn(text: string): HandIn | undefined {
  const [found] = findHandIns(text);
  return typeof found?.handIn === "object" ? found.handIn : undefined;
}

import type { Question } from "../../board/skin.ts";
import type { Feats } from "../../device/device.ts";

/** Today, and the earlier days that can be picked. */
export const DAYS_ON_OFFER = 28;

/** A clock or a time zone can go back a day or two, and must not offer a puzzle afresh. */
const DAYS_OF_ANSWERS = DAYS_ON_OFFER + 3;

export interface DayPuzzle {
  readonly day: number;
  /** A stage's id. With none, it is the puzzle that everyone shares. */
  readonly stage?: string | undefined;
}

/** Stored. It starts with the day, as "20819" or "20819 coins". */
const keyOf = ({ day, stage }: DayPuzzle): string => (stage ? `${day} ${stage}` : `${day}`);

const dayIn = (key: string): number => Number.parseInt(key, 10);

export function answersTo(feats: Feats, puzzle: DayPuzzle): readonly string[] {
  return feats.answers[keyOf(puzzle)] ?? [];
}

/** The day was played, but its answers are gone: a QR code may leave them out, and earlier versions kept a week's. */
export function isForgotten({ days, answers }: Feats, { day, stage }: DayPuzzle): boolean {
  return !stage && days.includes(day) && !Object.keys(answers).some((key) => dayIn(key) === day);
}

/**
 * Keeps an answer, unless another tab has answered that question. `onItsDay` is whether the puzzle was opened as
 * today's, which alone counts for a streak. Returns whether it won a badge.
 */
export function keepAnswer(
  feats: Feats,
  puzzle: DayPuzzle & { readonly onItsDay: boolean; readonly questions: readonly Pick<Question, "isRight">[] },
  { index, answer, today }: { index: number; answer: string; today: number },
): boolean {
  const { day, stage, onItsDay, questions } = puzzle;
  const earlier = answersTo(feats, puzzle);
  if (earlier.length !== index || isForgotten(feats, puzzle)) return false;
  const answers = [...earlier, answer];
  const recent = Object.entries(feats.answers).filter(([key]) => dayIn(key) > today - DAYS_OF_ANSWERS);
  feats.answers = { ...Object.fromEntries(recent), [keyOf(puzzle)]: answers };
  if (answers.length < questions.length) return false;
  if (onItsDay && !feats.days.includes(day)) feats.days.push(day);
  const won = !stage && !feats.badges.includes("solver") && answers.every((each, at) => questions[at]?.isRight(each));
  if (won) feats.badges.push("solver");
  return won;
}

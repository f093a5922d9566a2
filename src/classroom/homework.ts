// A step is one choice of a round, or one whole board. Steps count from 0, and each is taken once.
import { at, range } from "../core/lists.ts";
import { anyOf, message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Slip } from "../games/target-100/slips.ts";
import { type Asked, markAnswer, withAnswer } from "./sums.ts";
import { needsTime } from "./times.ts";
import { sumSetBy } from "./unanswered.ts";
import { type LessonRecord, roundsOf, type Work } from "./work.ts";

export const NO_WORK: Work = { choices: [], sums: [] };

/** A pupil who has taken every step. */
export interface Finished {
  readonly pupil: number;
  /** The sums that they left. */
  readonly unanswered: number;
  readonly late: boolean;
}

export function stepsTaken({ kind }: LessonRecord, { choices }: Work): number {
  return kind === "boards" ? choices.length : choices.flat().length;
}

export function roundsDone({ rules }: LessonRecord, { choices }: Work): number {
  return choices.filter(({ length }) => length === rules.rolls).length;
}

/** The rolls that a pupil may see: those that they have taken, and the next step's. */
export function rollsShown(record: LessonRecord, work: Work): (readonly number[])[] {
  return roundsOf(record, work)
    .slice(0, roundsDone(record, work) + 1)
    .map(({ faces }, round) =>
      record.kind === "boards" ? faces : faces.slice(0, (work.choices[round]?.length ?? 0) + 1),
    );
}

/** A step that has been taken stands, so sending it again changes nothing. */
export function takeStep(
  record: LessonRecord,
  work: Work,
  { step, multipliers }: { step: number; multipliers: readonly number[] },
  now: number,
): Result<Work> {
  const { kind, rules, rounds, dueAt = now } = record;
  const [taken, round] = [stepsTaken(record, work), roundsDone(record, work)];
  const count = kind === "boards" ? rules.rolls : 1;
  if (multipliers.length !== count) return fail("unknown-move", message("homework.count", { count }));
  if (!multipliers.every((by) => rules.multipliers.includes(by)))
    return fail("unknown-move", message("class.no-multiplier", { multipliers: anyOf(rules.multipliers) }));
  if (step < taken) return ok(work);
  if (step > taken || round === rounds.length) return fail("stale-step");
  const choices = [...work.choices.slice(0, round), [...(work.choices[round] ?? []), ...multipliers]];
  const times = range(round + 1).map((each) => work.times?.[each] ?? []);
  if (needsTime(times[round], now)) times[round] = [...at(times, round), [work.choices[round]?.length ?? 0, now]];
  return ok({ ...work, choices, ...(kind === "rounds" && { times }), ...(now > dueAt && { late: true }) });
}

/** The sum that a step has set. Only the last step's is open. */
function sumAtStep(record: LessonRecord, work: Work, step: number): Result<Asked> {
  const { kind, rules } = record;
  if (step !== stepsTaken(record, work) - 1 || step < 0) return fail("stale-step");
  if (kind !== "rounds") return fail("no-sum");
  const [round, turn] = [Math.floor(step / rules.rolls), step % rules.rolls];
  const sum = sumSetBy(record, at(roundsOf(record, work), round).faces, at(work.choices, round), turn);
  return sum ? ok({ round, turn, ...sum }) : fail("no-sum");
}

/** The same work if the answer adds nothing. `meant` is each number that the typed text could be. */
export function answerStep(
  record: LessonRecord,
  work: Work,
  step: number,
  meant: readonly number[],
): Result<{ work: Work; slip: Slip | null }> {
  const asked = sumAtStep(record, work, step);
  if (!asked.ok) return asked;
  const { answer, slip } = markAnswer(record.rules, asked.value, meant);
  const sums = withAnswer(record.rules, work.sums, asked.value, answer);
  return ok({ work: sums === work.sums ? work : { ...work, sums }, slip });
}

/** The last step set a sum that has no answer yet. */
export function isSumOwed(record: LessonRecord, work: Work): boolean {
  const [asked, last] = [sumAtStep(record, work, stepsTaken(record, work) - 1), work.sums.at(-1)];
  return record.adding && asked.ok && (last?.round !== asked.value.round || last.turn !== asked.value.turn);
}

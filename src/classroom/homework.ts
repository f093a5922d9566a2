// A step is one choice of a round, or one whole board. Steps count from 0, and each is taken once.
import { at, range } from "../core/lists.ts";
import { anyOf, message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { puzzleBoards } from "../games/target-100/boards.ts";
import { handOf } from "../games/target-100/hand.ts";
import { type HouseRules, pointsOf } from "../games/target-100/house-rules.ts";
import { workOf } from "../games/target-100/rule-limits.ts";
import type { Asked } from "./sums.ts";
import { needsTime } from "./times.ts";
import { type LessonRecord, roundsOf, type Work } from "./work.ts";

export const MAX_HOMEWORK = 12;

/** The search for good boards runs beside live games, so heavy rules get a short one. */
const SEARCH = 500_000_000;
const [FEWEST_TRIES, MOST_TRIES] = [10, 300];

export const NO_WORK: Work = { choices: [], sums: [] };

type Rounds = LessonRecord["rounds"];

export function rollRounds(kind: LessonRecord["kind"], rules: HouseRules, count: number, roll: () => number): Rounds {
  if (kind !== "boards") return range(count).map(() => ({ faces: range(rules.rolls).map(roll) }));
  const tries = Math.max(FEWEST_TRIES, Math.min(MOST_TRIES, SEARCH / workOf(rules)));
  const sets = range(Math.ceil(count / 3)).map(() => puzzleBoards(rules, roll, tries));
  return range(3)
    .flatMap((difficulty) => sets.map((set) => at(set, difficulty)))
    .slice(0, count);
}

/** The class's rolls, made once as the homework is set. */
export function rollHomework(
  kind: "rounds" | "boards",
  rules: HouseRules,
  count: number,
  roll: () => number,
): Result<Rounds> {
  const rounds = rollRounds(kind, rules, count, roll);
  return rounds.some(({ par }) => par === 0) ? fail("bad-rules", message("homework.no-boards")) : ok(rounds);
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
export function sumAtStep(record: LessonRecord, work: Work, step: number): Result<Asked> {
  const { kind, rules } = record;
  if (step !== stepsTaken(record, work) - 1 || step < 0) return fail("stale-step");
  if (kind !== "rounds") return fail("no-sum");
  const [round, turn] = [Math.floor(step / rules.rolls), step % rules.rolls];
  const [{ faces }, made] = [at(roundsOf(record, work), round), at(work.choices, round)];
  const { total, bust } = handOf(rules, faces, made.slice(0, turn));
  return bust ? fail("no-sum") : ok({ round, turn, total, points: pointsOf(at(faces, turn), made[turn] ?? 0) });
}

/** The last step set a sum that has no answer yet. */
export function isSumOwed(record: LessonRecord, work: Work): boolean {
  const [asked, last] = [sumAtStep(record, work, stepsTaken(record, work) - 1), work.sums.at(-1)];
  return record.adding && asked.ok && (last?.round !== asked.value.round || last.turn !== asked.value.turn);
}

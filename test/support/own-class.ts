// A class with no server, and its pupils' devices.
import { seededWords } from "../../src/analysis/seeded.ts";
import { answerStep, isSumOwed, NO_WORK, takeStep } from "../../src/classroom/homework.ts";
import { readCard } from "../../src/classroom/no-server/card.ts";
import { turnsIn, writeHandIn } from "../../src/classroom/no-server/hand-in.ts";
import { takeHandIns } from "../../src/classroom/no-server/intake.ts";
import { termOf } from "../../src/classroom/no-server/marked.ts";
import { changeRoster, homeworkIn, pupilsOf, setHomework } from "../../src/classroom/no-server/own-class.ts";
import { sumSetBy } from "../../src/classroom/unanswered.ts";
import { unwrap } from "../../src/core/result.ts";
import { plus, STANDARD_RULES } from "../../src/games/target-100/house-rules.ts";
import { SoloSolver } from "../../src/games/target-100/solo.ts";
import { ClassMarks } from "../../src/term/report.ts";

export const DAY = 86_400_000;
export const MONDAY = Date.parse("2027-01-04T09:00Z");

const rightly = (total, points) => [plus(total, points)];

/** Plays best, and types what `answers` gives for each sum. */
export function workAt(record, { answers = rightly, steps = Infinity, now = MONDAY + DAY, choose = undefined } = {}) {
  const solver = new SoloSolver(record.rules);
  let [work, step] = [NO_WORK, 0];
  for (const { faces } of record.rounds) {
    const made = choose?.(faces) ?? solver.play(faces).turns.map(({ multiplier }) => multiplier);
    for (const [turn, multipliers] of (record.kind === "boards" ? [made] : made.map((by) => [by])).entries()) {
      if (step === steps) return work;
      work = unwrap(takeStep(record, work, { step, multipliers }, now));
      const sum = isSumOwed(record, work) && sumSetBy(record, faces, made, turn);
      for (const answer of sum ? answers(sum.total, sum.points) : [])
        work = unwrap(answerStep(record, work, step, [answer])).work;
      step++;
    }
  }
  return work;
}

export class OwnClassRig {
  now = MONDAY;

  constructor(labels, { code = "KQ7", seed = 1, rules = STANDARD_RULES } = {}) {
    this.nextWord = seededWords(seed);
    const dates = { createdAt: MONDAY, changedAt: MONDAY };
    this.own = { code, ...dates, name: "Year 3", rules, pupils: [], homework: [], deleted: [] };
    this.roster({ act: "enrol", labels, asNames: false });
  }

  copy() {
    return Object.assign(Object.create(OwnClassRig.prototype), this, { own: structuredClone(this.own) });
  }

  roster(command) {
    this.own = unwrap(changeRoster(this.own, command, this));
  }

  /** Its code. */
  set(wish = {}) {
    const due = { dueAt: this.now + 7 * DAY, dueDay: null, zone: null };
    this.own = unwrap(setHomework(this.own, { kind: "rounds", count: 2, adding: true, ...due, ...wish }, this));
    return this.own.homework.at(-1).code;
  }

  handIn(code, pupil, { now = this.now + DAY, ...how } = {}) {
    const record = unwrap(homeworkIn(code));
    const card = unwrap(readCard(this.own.code, this.own.pupils[pupil].card));
    return writeHandIn({ code, ...card, lastStepAt: now, turns: turnsIn(record, workAt(record, { now, ...how })) });
  }

  /** A month after the class began, unless it is later already. */
  take(text) {
    const { own, receipts } = unwrap(takeHandIns(this.own, text, Math.max(this.now, MONDAY + 30 * DAY)));
    this.own = own;
    return receipts;
  }

  outcomes(...texts) {
    return this.take(texts.join("\n")).map(({ outcome }) => outcome);
  }

  report() {
    const marks = new ClassMarks(pupilsOf(this.own));
    for (const lesson of termOf(this.own)) marks.add(lesson);
    return marks.report();
  }
}

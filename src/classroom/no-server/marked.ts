// A device's class in the form that a server keeps, from which the desk and the report are made.
import { unwrap } from "../../core/result.ts";
import { type Finished, roundsDone } from "../homework.ts";
import { countUnanswered } from "../unanswered.ts";
import type { LessonRecord, LessonWork, Work } from "../work.ts";
import { type HandIn, readHandIn, replay } from "./hand-in.ts";
import { homeworkIn, type OwnClass, type OwnHomework, type Received } from "./own-class.ts";

interface Checked {
  readonly handIn: HandIn;
  readonly work: Work;
  readonly lastStepAt: number;
  /** Of the homework, which another copy of the class may correct. */
  readonly setAt: number;
}

const checked = new WeakMap<Received, Checked>();

/** Undefined if the referee refuses it. A pupil's clock may be wrong, but they worked after it was set and before it came. */
export function checkReceived({ code, at }: OwnHomework, received: Received): Checked | undefined {
  if (checked.get(received)?.setAt === at) return checked.get(received);
  const [record, handIn] = [homeworkIn(code), readHandIn(received.text)];
  if (!record.ok || handIn?.code !== code) return undefined;
  const timeOf = (time: number): number => Math.max(at, Math.min(time, received.receivedAt));
  const work = replay(record.value, handIn, timeOf);
  if (work.ok) checked.set(received, { handIn, work: work.value, lastStepAt: timeOf(handIn.lastStepAt), setAt: at });
  return checked.get(received);
}

/** A code cannot keep anyone out, so whoever has done the work counts among those whom it is for. */
function lessonOf(homework: OwnHomework): LessonWork & { record: { id: string } } {
  const { code, at, title, dueAt, dueDay, zone, handIns } = homework;
  const works = new Map<number, Work>();
  for (const [pupil, received] of Object.entries(handIns)) {
    const own = checkReceived(homework, received);
    if (own) works.set(Number(pupil), own.lastStepAt > dueAt ? { ...own.work, late: true } : own.work);
  }
  const pupils = homework.pupils && [...new Set([...homework.pupils, ...works.keys()])];
  return { record: { ...unwrap(homeworkIn(code)), at, title, pupils, dueAt, dueDay, zone }, works };
}

/** Oldest first. */
export function termOf({ homework }: OwnClass): ReturnType<typeof lessonOf>[] {
  return homework.map(lessonOf).sort((a, b) => a.record.at - b.record.at);
}

export function isFinished(record: LessonRecord, work: Work): boolean {
  return roundsDone(record, work) === record.rounds.length;
}

export function finishedIn({ record, works }: LessonWork): Finished[] {
  return [...works]
    .filter(([, work]) => isFinished(record, work))
    .map(([pupil, work]) => ({ pupil, unanswered: countUnanswered(record, work), late: work.late === true }));
}

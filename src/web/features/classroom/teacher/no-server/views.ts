// What a server would answer of a class, from one on this device.
import type { Cards, ClassDesk, ClassFacts, Outcome, PupilReport, Report } from "../../../../../api/term.ts";
import { finishedIn, termOf } from "../../../../../classroom/no-server/marked.ts";
import { type OwnClass, pupilsOf } from "../../../../../classroom/no-server/own-class.ts";
import { DAY_MS } from "../../../../../core/days.ts";
import { isoTime } from "../../../../../records/make.ts";
import { listed, onRoster } from "../../../../../term/facts.ts";
import { deskLesson } from "../../../../../term/homework.ts";
import { Outcomes } from "../../../../../term/outcomes.ts";
import { ClassMarks, PupilMarks } from "../../../../../term/report.ts";

const YEAR_MS = 366 * DAY_MS;

/** It never ends, so its last day only bounds how far off homework can be due. */
function factsOf({ code, name, rules, pupils, createdAt }: OwnClass): ClassFacts {
  const size = pupils.filter(({ removed }) => !removed).length;
  const dates = { createdAt: isoTime(createdAt), expiresAt: isoTime(Date.now() + YEAR_MS), lastDay: null, zone: null };
  return { id: code, code, name, rules, size, ...dates };
}

export function desk(own: OwnClass): ClassDesk {
  const roster = pupilsOf(own).filter(({ erased }) => !erased);
  const lessons = termOf(own).map((lesson) => deskLesson(lesson.record, finishedIn(lesson)));
  return { ...factsOf(own), roster: roster.map(onRoster), lessons };
}

export function cards(own: OwnClass): Cards {
  const pupils = pupilsOf(own).filter(({ removed }) => !removed);
  return { code: own.code, cards: pupils.map((pupil) => ({ ...listed(pupil), card: pupil.card ?? "" })) };
}

export function report(own: OwnClass): Report {
  const marks = new ClassMarks(pupilsOf(own));
  for (const lesson of termOf(own)) marks.add(lesson);
  return { ...factsOf(own), pupils: marks.report() };
}

export function pupilReport(own: OwnClass, number: number): PupilReport | undefined {
  const pupil = pupilsOf(own).find(({ id, erased }) => id === number && !erased);
  const marks = new PupilMarks();
  const work = termOf(own).flatMap(({ record, works }) => {
    const done = works.get(number);
    return done ? marks.mark(record, done) : [];
  });
  return pupil && { work, ...marks.report(pupil) };
}

export function outcomes(own: OwnClass, lesson: string): Outcome[] {
  const term = termOf(own);
  const record = term.find(({ record }) => record.id === lesson)?.record;
  if (!record?.skill) return [];
  const all = new Outcomes({ ...record, skill: record.skill }, pupilsOf(own));
  for (const each of term) all.add(each);
  return all.report();
}

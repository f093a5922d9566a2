// Answers for a teacher's pages as a server would, from the class on her device.
import type { ClassFacts } from "../../../../../api/term.ts";
import { parseTitle } from "../../../../../classroom/assignment.ts";
import { finishedIn, termOf } from "../../../../../classroom/no-server/marked.ts";
import {
  changeRoster,
  deleteHomework,
  moveDeadline,
  type OwnClass,
  pupilsOf,
  setHomework,
} from "../../../../../classroom/no-server/own-class.ts";
import type { RosterCommand } from "../../../../../classroom/roster.ts";
import type { Deadline } from "../../../../../classroom/work.ts";
import { daysIn, spanOf } from "../../../../../core/calendar.ts";
import { BYTE_ORDER_MARK, csvRows } from "../../../../../core/csv.ts";
import { message } from "../../../../../core/message.ts";
import { ok } from "../../../../../core/result.ts";
import { parseName } from "../../../../../people/names.ts";
import { isoTime } from "../../../../../records/make.ts";
import { listed } from "../../../../../term/facts.ts";
import { deskLesson } from "../../../../../term/homework.ts";
import { Outcomes } from "../../../../../term/outcomes.ts";
import { ClassMarks, PupilMarks } from "../../../../../term/report.ts";
import { REPORT_HEAD, reportRows } from "../../../../../term/report-rows.ts";
import { deviceZone } from "../../../../ui/date-field.ts";
import { decimalStyle } from "../../../../ui/decimal.ts";
import { say, sayPlainly } from "../../../../ui/language.tsx";
import { accepted } from "../../shared/accepted.ts";
import { called } from "../../shared/names.tsx";
import type { Keeper } from "../keeper-type.ts";
import { changeClass, changes, followOtherTabs, notHere, ownClass } from "./own-classes.ts";

const YEAR_MS = 366 * 86_400_000;

/** It never ends, so its last day only bounds how far off homework can be due. */
function factsOf({ code, name, rules, pupils, createdAt }: OwnClass): ClassFacts {
  const size = pupils.filter(({ removed }) => !removed).length;
  const dates = { createdAt: isoTime(createdAt), expiresAt: isoTime(Date.now() + YEAR_MS), lastDay: null, zone: null };
  return { id: code, code, name, rules, size, ...dates };
}

function deadlineOn(dueDay: string): Deadline {
  const zone = deviceZone();
  const span = spanOf(dueDay, zone);
  if (!span) throw new Error(say(message("class.no-day")));
  return { dueAt: span.until, dueDay, zone };
}

export const ON_DEVICE: Keeper = {
  follow: () => ({
    get news() {
      return String(changes.value);
    },
    open: followOtherTabs,
  }),

  async desk(id) {
    const own = ownClass(id);
    const roster = pupilsOf(own).filter(({ erased }) => !erased);
    const lessons = termOf(own).map((lesson) => deskLesson(lesson.record, finishedIn(lesson)));
    return { ...factsOf(own), roster: roster.map(listed), lessons };
  },

  async cards(id) {
    const pupils = pupilsOf(ownClass(id)).filter(({ removed }) => !removed);
    return { code: id, cards: pupils.map((pupil) => ({ ...listed(pupil), card: pupil.card ?? "" })) };
  },

  async report(id) {
    const own = ownClass(id);
    const marks = new ClassMarks(pupilsOf(own));
    for (const lesson of termOf(own)) marks.add(lesson);
    return { ...factsOf(own), pupils: marks.report() };
  },

  async pupilReport(id, number) {
    const own = ownClass(id);
    const pupil = pupilsOf(own).find((each) => each.id === Number(number) && !each.erased);
    if (!pupil) throw notHere();
    const marks = new PupilMarks();
    const work = termOf(own).flatMap(({ record, works }) => {
      const done = works.get(pupil.id);
      return done ? marks.mark(record, done) : [];
    });
    return { work, ...marks.report(pupil) };
  },

  async outcomes(id, lesson) {
    const own = ownClass(id);
    const term = termOf(own);
    const record = term.find(({ record }) => record.id === lesson)?.record;
    if (!record?.skill) return [];
    const outcomes = new Outcomes({ ...record, skill: record.skill }, pupilsOf(own));
    for (const each of term) outcomes.add(each);
    return outcomes.report();
  },

  async setHomework(id, { due, title, kind = "rounds", ...wish }) {
    const setting = { ...wish, kind, title: title && accepted(parseTitle(title)), ...deadlineOn(due) };
    changeClass(id, (own, moment) => setHomework(own, setting, moment));
  },

  moveDeadline: async (id, lesson, due) =>
    changeClass(id, (own, { now }) => moveDeadline(own, lesson, deadlineOn(due), now)),

  deleteLesson: async (id, lesson) => changeClass(id, (own) => ok(deleteHomework(own, lesson))),
};

/** The names in it are as they were typed. */
export async function sendToDevice(id: string, command: RosterCommand): Promise<void> {
  const read = (label: string): string => label && accepted(parseName(label));
  const checked = "label" in command ? { ...command, label: read(command.label) } : command;
  changeClass(id, (own, moment) => changeRoster(own, checked, moment));
}

export function reportCsv(id: string): string {
  const own = ownClass(id);
  const pupils = pupilsOf(own).map((pupil) => ({ ...pupil, name: called(pupil.name) }));
  const style = { dateOf: daysIn(deviceZone()), say: sayPlainly };
  const rows = termOf(own).flatMap((lesson) => reportRows(lesson, pupils, style));
  return BYTE_ORDER_MARK + csvRows([REPORT_HEAD, ...rows], decimalStyle());
}

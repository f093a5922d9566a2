import { parseTitle } from "../../../../../classroom/assignment.ts";
import { deleteHomework, moveDeadline, setHomework } from "../../../../../classroom/no-server/own-class.ts";
import type { Deadline } from "../../../../../classroom/work.ts";
import { spanOf } from "../../../../../core/calendar.ts";
import { message } from "../../../../../core/message.ts";
import { ok } from "../../../../../core/result.ts";
import { accepted } from "../../../../ui/accepted.ts";
import { deviceZone } from "../../../../ui/date-field.ts";
import { say } from "../../../../ui/language.tsx";
import type { Keeper } from "../keeper-type.ts";
import { PupilDataLink, ReportLink } from "./downloads.tsx";
import { changeClass, changes, followOtherTabs, notHere, ownClass } from "./own-classes.ts";
import { SavePrompt } from "./saving.tsx";
import { UnopenedClass } from "./unopened-class.tsx";
import { cards, desk, outcomes, pupilReport, report } from "./views.ts";

function deadlineOn(dueDay: string): Deadline {
  const zone = deviceZone();
  const span = spanOf(dueDay, zone);
  if (!span) throw new Error(say(message("class.no-day")));
  return { dueAt: span.until, dueDay, zone };
}

export const keeper: Keeper = {
  follow: () => ({
    get news() {
      return String(changes.value);
    },
    open: followOtherTabs,
  }),
  desk: async (id) => desk(ownClass(id)),
  cards: async (id) => cards(ownClass(id)),
  report: async (id) => report(ownClass(id)),
  pupilReport: async (id, number) => pupilReport(ownClass(id), Number(number)) ?? Promise.reject(notHere()),
  outcomes: async (id, lesson) => outcomes(ownClass(id), lesson),
  async setHomework(id, { due, title, kind = "rounds", ...wish }) {
    const setting = { ...wish, kind, title: title && accepted(parseTitle(title)), ...deadlineOn(due) };
    changeClass(id, (own, moment) => setHomework(own, setting, moment));
  },
  moveDeadline: async (id, lesson, due) =>
    changeClass(id, (own, { now }) => moveDeadline(own, lesson, deadlineOn(due), now)),
  deleteLesson: async (id, lesson) => changeClass(id, (own) => ok(deleteHomework(own, lesson))),
  UnopenedClass,
  ReportLink,
  PupilDataLink,
  SavePrompt,
};

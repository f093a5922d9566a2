import { api } from "../../../net/addresses.ts";
import { get, post } from "../../../net/api.ts";
import { once } from "../../../net/idempotency.ts";
import { dayHere } from "../../../ui/date-field.ts";
import { TeacherConnection } from "./connection.ts";
import { PupilDataLink, ReportLink, ResultsLink } from "./downloads.tsx";
import type { Keeper } from "./keeper-type.ts";
import { UnopenedClass } from "./unopened-class.tsx";

/** Marking a term gives way to lessons and games, and stops when its caller hangs up. */
const patiently = (signal?: AbortSignal): Parameters<typeof get>[1] => ({ patienceMs: 180_000, signal });

export const keeper: Keeper = {
  follow: (id) => new TeacherConnection(id),
  desk: (id) => get(api("/classes/:id/desk", { id })),
  cards: (id) => post("/classes/:id/cards", { id }),
  report: (id, leaving) => get(api("/classes/:id/report", { id }), patiently(leaving)),
  pupilReport: (id, number, leaving) => get(api("/classes/:id/report/:number", { id, number }), patiently(leaving)),
  outcomes: async (id, lesson, leaving) =>
    (await get(api("/classes/:id/homework/:lesson/outcomes", { id, lesson }), patiently(leaving))).outcomes,
  setHomework: (id, { due, ...wish }) =>
    once([id, wish, due], (attempt) =>
      post("/classes/:id/homework", { id }, { ...wish, dueAt: dayHere(due), attempt }),
    ),
  moveDeadline: (id, lesson, due) => post("/classes/:id/homework/:lesson/due", { id, lesson }, { dueAt: dayHere(due) }),
  deleteLesson: (id, lesson) => post("/classes/:id/lessons/:lesson/deletion", { id, lesson }),
  UnopenedClass,
  ReportLink,
  PupilDataLink,
  ResultsLink,
};

// What every view says of a lesson, and of a pupil.
import type { ClassDesk, LessonFacts, Listed } from "../api/term.ts";
import { isFlagged, type Pupil } from "../classroom/state.ts";
import type { LessonRecord } from "../classroom/work.ts";
import { dayEndedAt } from "../core/calendar.ts";
import { isoTime } from "../records/make.ts";

/** Pupils see these too, so they leave out whom it is for. */
export function lessonFacts(lesson: LessonRecord): LessonFacts {
  const { id = null, kind, at, dueAt, dueDay, zone = null, rules, adding, rounds } = lesson;
  const { title = null, skill = null, stage = null } = lesson;
  return {
    id,
    kind,
    title,
    skill,
    stage,
    at: isoTime(at),
    dueAt: dueAt ? isoTime(dueAt) : null,
    dueDay: dueAt ? (dueDay ?? dayEndedAt(dueAt)) : null,
    zone,
    rules,
    adding,
    count: rounds.length,
  };
}

export function listed(pupil: Pupil): Listed {
  const { id, name, label, removed } = pupil;
  return { id, name, label: label || null, removed, onRemovedDevice: isFlagged(pupil) };
}

export function onRoster(pupil: Pupil): ClassDesk["roster"][number] {
  return { ...listed(pupil), addedAt: pupil.addedAt === undefined ? null : isoTime(pupil.addedAt) };
}

// What pupils and lessons are called.
import "./names.css";
import type { VNode } from "preact";
import type { LessonFacts, Listed } from "../../../../api/term.ts";
import { commas, named, type Words } from "../../../../core/message.ts";
import { nicknameInWords, pictureOf } from "../../../../people/nicknames.ts";
import { SKILL_NAMES } from "../../../parts/skill-words.ts";
import { STAGE_NAMES } from "../../../parts/stage-names.ts";
import { chosenDayInWords } from "../../../ui/date-field.ts";
import { language, msg, Say, sayPlainly, t } from "../../../ui/language.tsx";

/** A pupil's name in the reader's language. Its picture is the same in all of them. */
export function called(name: string): string {
  return sayPlainly(nicknameInWords(name));
}

/** The picture is drawn by the style sheet, so it is no part of the text. */
export function Animal({ name }: { name: string }): VNode {
  return <span class="animal" aria-hidden="true" data-picture={pictureOf(name)} />;
}

/** What a teacher calls a pupil. */
export function knownAs({ name, label }: Listed): string {
  return label ?? called(name);
}

export function inOrder<Pupil extends Listed>(pupils: readonly Pupil[]): Pupil[] {
  return [...pupils].sort((a, b) => knownAs(a).localeCompare(knownAs(b), language().locale));
}

export function namesOf(pupils: readonly Listed[]): VNode {
  return <Say words={commas(inOrder(pupils).map((pupil) => named(knownAs(pupil))))} />;
}

/** For the teacher's own pages: who they are, and what the class sees. */
export function PupilName({ pupil }: { pupil: Listed }): VNode {
  return (
    <span class="wraps">
      <Animal name={pupil.name} /> <bdi>{knownAs(pupil)}</bdi>{" "}
      {(pupil.label ?? pupil.name) !== pupil.name && <bdi class="soft small">{called(pupil.name)}</bdi>}
      <DeviceFlag pupil={pupil} />
    </span>
  );
}

/** For the teacher, beside a name that may be a removed pupil's new one. */
export function DeviceFlag({ pupil }: { pupil?: { onRemovedDevice: boolean } | undefined }): VNode | null {
  return pupil?.onRemovedDevice ? <small class="device-flag">{t("Joined on a removed pupil's device")}</small> : null;
}

type Subject = Pick<LessonFacts, "title" | "skill" | "stage">;

/** Null for homework that is only so many rounds or boards. */
export function subjectOf({ title, skill, stage }: Subject): Words | null {
  return title ? named(title) : stage ? STAGE_NAMES[stage] : skill && SKILL_NAMES[skill];
}

export function tellLesson(lesson: Subject & Pick<LessonFacts, "kind" | "at" | "dueAt" | "dueDay" | "count">): Words {
  const { kind, at, dueAt, dueDay, count } = lesson;
  const date = chosenDayInWords(dueDay, dueAt ?? at);
  const subject = subjectOf(lesson);
  if (kind === "live") return msg("Lesson of {date}: {count, plural, one {# round} other {# rounds}}", { date, count });
  if (kind === "pairs") return msg("Pair play of {date}", { date });
  if (subject)
    return kind === "rounds"
      ? msg("{subject}, for {date}: {count, plural, one {# round} other {# rounds}}", { subject, date, count })
      : msg("{subject}, for {date}: {count, plural, one {# board} other {# boards}}", { subject, date, count });
  return kind === "rounds"
    ? msg("Homework for {date}: {count, plural, one {# round} other {# rounds}}", { date, count })
    : msg("Homework for {date}: {count, plural, one {# board} other {# boards}}", { date, count });
}

/** At the head of a pupil's own board. */
export function SeatName({ name }: { name: string }): VNode {
  return (
    <>
      <Animal name={name} />
      <bdi class="seat-name">{called(name)}</bdi>
    </>
  );
}

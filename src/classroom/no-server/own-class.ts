// A class that lives on its teacher's device, and what she does to it. Its roster follows the same rules as a server's.
import { at, replaced } from "../../core/lists.ts";
import { message } from "../../core/message.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import type { HouseRules } from "../../games/target-100/house-rules.ts";
import { assign, type Wish } from "../assignment.ts";
import { evolveClass } from "../evolve.ts";
import { chosenPupils, decideRoster, type RosterCommand } from "../roster.ts";
import { newClass, type Pupil } from "../state.ts";
import type { Deadline } from "../work.ts";
import { makeWorkCode, readWorkCode, recordOf } from "../work-code.ts";
import { freeNumber, makeCard, nicknameOf } from "./card.ts";

/** Twice a week for five years. */
export const MAX_PIECES = 400;

/** Where two copies of a class differ, the later change stands. */
export interface Dated {
  readonly changedAt: number;
}

/** Each is changed on its own, so that a new name in one copy does not undo a new card in another. */
export const PUPIL_FIELDS = ["label", "card", "removed"] as const;

export interface OwnPupil extends Pick<Pupil, (typeof PUPIL_FIELDS)[number] | "erased"> {
  /** The one on their cards, where it is not their place in the list. */
  readonly number?: number | undefined;
  /** Tells them from another pupil who got the same number in another copy. */
  readonly addedAt: number;
  readonly changedAt: Readonly<Partial<Record<(typeof PUPIL_FIELDS)[number], number>>>;
}

export interface Received {
  readonly text: string;
  readonly receivedAt: number;
}

export interface OwnHomework extends Deadline, Dated {
  readonly code: string;
  readonly at: number;
  readonly title?: string | undefined;
  readonly pupils?: readonly number[] | undefined;
  /** By pupil. They are kept as they came, which is small, and marked as they are read. */
  readonly handIns: Readonly<Record<string, Received>>;
}

/** It was made again from hand-ins, so it has no title or pupils, and its dates are guesses. */
export function isRestored({ pupils }: OwnHomework): boolean {
  return pupils?.length === 0;
}

export interface OwnClass extends Dated {
  readonly code: string;
  readonly createdAt: number;
  readonly name: string;
  readonly rules: HouseRules;
  /** A pupil's place is their id. */
  readonly pupils: readonly OwnPupil[];
  readonly homework: readonly OwnHomework[];
  /** The codes of deleted homework, so that an older copy does not bring it back. */
  readonly deleted: readonly string[];
}

export interface Moment {
  readonly now: number;
  nextWord(): number;
}

/** After the last change, even if the clock has been set back. */
export function later(changedAt: number, now: number): number {
  return Math.max(now, changedAt + 1);
}

export function numberOf({ number }: Pick<OwnPupil, "number">, id: number): number {
  return number ?? id;
}

export function pupilsOf({ code, pupils }: OwnClass): Pupil[] {
  return pupils.map(({ number, label, card, removed, erased, addedAt }, id) => ({
    id,
    addedAt,
    name: erased ? "" : nicknameOf(code, number ?? id),
    key: "",
    label,
    card,
    removed,
    erased,
  }));
}

/** Nothing is kept of an erased pupil's work. */
export function withoutErased(own: OwnClass): OwnClass {
  const kept = (handIns: OwnHomework["handIns"]): OwnHomework["handIns"] =>
    Object.fromEntries(Object.entries(handIns).filter(([pupil]) => !own.pupils[Number(pupil)]?.erased));
  return { ...own, homework: own.homework.map((each) => ({ ...each, handIns: kept(each.handIns) })) };
}

export function changeRoster(own: OwnClass, command: RosterCommand, { now, nextWord }: Moment): Result<OwnClass> {
  const state = { ...newClass(own.rules), pupils: pupilsOf(own) };
  const event = decideRoster(state, command, nextWord, now);
  if (!event.ok) return event;
  if (!event.value) return ok(own);
  const numbers = own.pupils.map(numberOf);
  const isInUse = (card: string | undefined): boolean => !card || own.pupils.some((each) => each.card === card);
  const pupils = evolveClass(state, event.value).pupils.map(({ id, label, card, removed, erased }): OwnPupil => {
    const before = own.pupils[id];
    // Another copy of the class may be taking in a newcomer too, so theirs is not the next number.
    const number = before || own.pupils.length === 0 ? before?.number : freeNumber(numbers, nextWord);
    numbers[id] = number ?? id;
    // A server's cards are secrets that only it can check.
    let ours = card && before?.card;
    while (card && card !== before?.card && isInUse(ours)) ours = makeCard(own.code, number ?? id, nextWord);
    const after = { number, label, card: ours, removed, erased, addedAt: before?.addedAt ?? now };
    const changedAt = { ...before?.changedAt };
    for (const field of PUPIL_FIELDS)
      if (before && after[field] !== before[field]) changedAt[field] = later(changedAt[field] ?? 0, now);
    return { ...after, changedAt };
  });
  return ok(withoutErased({ ...own, pupils }));
}

interface Setting extends Wish, Deadline, Pick<OwnHomework, "title" | "pupils"> {}

const PAST = fail("bad-input", message("homework.past"));

export function setHomework(own: OwnClass, wish: Setting, { now, nextWord }: Moment): Result<OwnClass> {
  const { title, dueAt, dueDay, zone } = wish;
  if (dueAt <= now) return PAST;
  const used = [...own.homework.map(({ code }) => code), ...own.deleted];
  if (own.homework.length >= MAX_PIECES) return fail("class-spent", message("class.lessons", { max: MAX_PIECES }));
  const pupils = wish.pupils ? chosenPupils(pupilsOf(own), wish.pupils) : ok(undefined);
  if (!pupils.ok) return pupils;
  const assignment = assign(wish, own.rules);
  if (!assignment.ok) return assignment;
  let code: string;
  do code = makeWorkCode("homework", own.code, assignment.value, nextWord);
  while (used.includes(code));
  const record = homeworkIn(code);
  if (!record.ok) return record;
  const homework = { code, at: now, changedAt: now, title, pupils: pupils.value, dueAt, dueDay, zone, handIns: {} };
  return ok({ ...own, homework: [...own.homework, homework] });
}

const records = new Map<string, ReturnType<typeof recordOf>>();

/** The rolls are searched for, so they are remembered. */
export function homeworkIn(code: string): ReturnType<typeof recordOf> {
  const coded = readWorkCode("homework", code);
  if (!coded.ok) return coded;
  const record = records.get(coded.value.code) ?? recordOf(coded.value);
  records.set(coded.value.code, record);
  return record;
}

export function moveDeadline(own: OwnClass, code: string, due: Deadline, now: number): Result<OwnClass> {
  const index = own.homework.findIndex((each) => each.code === code);
  if (index < 0) return fail("not-found", message("homework.gone"));
  if (due.dueAt <= now) return PAST;
  const before = at(own.homework, index);
  return ok({
    ...own,
    homework: replaced(own.homework, index, { ...before, ...due, changedAt: later(before.changedAt, now) }),
  });
}

/** One that was made again from hand-ins goes from this copy alone, since another may have the real one. */
export function deleteHomework(own: OwnClass, code: string): OwnClass {
  const isStandIn = own.homework.some((each) => each.code === code && isRestored(each));
  const deleted = isStandIn ? own.deleted : [...new Set([...own.deleted, code])].slice(-MAX_PIECES);
  return { ...own, homework: own.homework.filter((each) => each.code !== code), deleted };
}

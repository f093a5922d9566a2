// Who is in a class.
import { message, named } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { ANIMALS, makeNickname } from "../people/nicknames.ts";
import { foldText } from "../people/text.ts";
import { namesakesAmong } from "../people/word-order.ts";
import { arrive, HERE_FOR_MS, isHere } from "./attendance.ts";
import { CARD_LENGTH, makeCode } from "./codes.ts";
import type { ClassEvent } from "./events.ts";
import { withoutPairWork } from "./pairs.ts";
import { makeSnapshot } from "./snapshot.ts";
import { type ClassRound, type ClassState, MAX_PUPILS, type Pupil, present } from "./state.ts";

export const MAX_JOINS = 4 * MAX_PUPILS;

interface Joining {
  readonly act: "join";
  readonly key: string;
  readonly name?: string | undefined;
  /** They have come for homework, and not to the lesson. */
  readonly away?: boolean | undefined;
  /** The pupils whom their device holds already. */
  readonly beside?: readonly number[];
}

export type RosterCommand =
  | Joining
  | { readonly act: "enrol"; readonly labels: readonly string[]; readonly asNames: boolean; readonly apart?: boolean }
  | { readonly act: "deal-cards" }
  | { readonly act: "label"; readonly pupil: number; readonly label: string }
  | {
      readonly act: "arrive" | "leave" | "leave-out" | "remove" | "readmit" | "replace-card" | "erase";
      readonly pupil: number;
    };

/** Null when there is nothing to store. */
export type Decision = Result<ClassEvent | null>;

export function decideRoster(state: ClassState, command: RosterCommand, nextWord: () => number, now: number): Decision {
  if (command.act === "join") return join(state, command, nextWord, now);
  if (command.act === "enrol") return enrol(state, command, nextWord, now);
  if (command.act === "deal-cards") {
    const cards = present(state).flatMap(({ id, card }) =>
      card ? [] : [[id, makeCode(CARD_LENGTH, nextWord)] as const],
    );
    return ok(cards.length > 0 ? { type: "cards-dealt", cards } : null);
  }
  const pupil = state.pupils[command.pupil];
  if (pupil?.erased && command.act === "erase") return ok(null);
  if (command.act === "remove" && pupil?.removed !== false) return fail("no-such-pupil", message("class.pupil-gone"));
  if (!pupil || pupil.erased) return fail("no-such-pupil", message("class.no-pupil"));
  switch (command.act) {
    case "arrive":
      return ok(arrive(state, pupil, now));
    case "leave":
      return ok(isHere(pupil, now) ? { type: "left", pupil: pupil.id } : null);
    case "leave-out":
      return ok({ type: "left-out", pupil: pupil.id });
    case "remove":
      return ok({ type: "removed", pupil: pupil.id });
    case "readmit":
      return readmit(state, pupil);
    case "label":
      return ok({ type: "labelled", pupil: pupil.id, label: command.label });
    case "replace-card":
      return ok({ type: "card-replaced", pupil: pupil.id, card: makeCode(CARD_LENGTH, nextWord) });
    case "erase":
      return ok({ type: "restated", lesson: makeSnapshot(withoutPairWork(without(state, pupil.id), pupil.id)) });
  }
}

/** Each once and in order, if all of them are in the class. */
export function chosenPupils(pupils: readonly Pupil[], ids: readonly number[]): Result<number[]> {
  if (ids.length === 0) return fail("bad-input", message("homework.nobody"));
  if (ids.some((id) => pupils[id]?.removed !== false)) return fail("bad-input", message("class.no-pupil"));
  return ok([...new Set(ids)].sort((a, b) => a - b));
}

function namesIn(state: ClassState): Set<string> {
  return new Set(present(state).map(({ name }) => foldText(name)));
}

function hasRoom(state: ClassState, more: number): boolean {
  return present(state).length + more <= MAX_PUPILS && state.pupils.length + more <= MAX_JOINS;
}

/** A child who cannot read goes by the picture, so each has an animal of their own while there are enough. */
function freeNickname(taken: ReadonlySet<string>, nextWord: () => number): string {
  const lastWord = (fold: string): string => fold.slice(fold.lastIndexOf(" ") + 1);
  const animals = new Set([...taken].map(lastWord));
  for (;;) {
    const name = makeNickname(() => nextWord() / 2 ** 32);
    const fold = foldText(name);
    if (taken.size < ANIMALS.length ? !animals.has(lastWord(fold)) : !taken.has(fold)) return name;
  }
}

/**
 * A removed pupil's tablet is the next child's too, so a newcomer on it is let in and flagged. Once the teacher has
 * removed such a newcomer, that device takes only cards.
 */
function join(state: ClassState, joining: Joining, nextWord: () => number, now: number): Decision {
  if (state.switches.locked) return fail("class-locked");
  const removed = state.pupils.filter(({ id, removed }) => removed && joining.beside?.includes(id));
  if (removed.some(({ onRemovedDevice }) => onRemovedDevice)) return fail("card-needed");
  if (!hasRoom(state, 1)) return fail("class-full", message("class.full", { max: MAX_PUPILS }));
  const taken = namesIn(state);
  const name = state.switches.typedNames ? joining.name : undefined;
  if (name && taken.has(foldText(name))) return fail("name-taken", message("class.name-taken"));
  return ok({
    type: "joined",
    name: name || freeNickname(taken, nextWord),
    key: joining.key,
    addedAt: now,
    ...(joining.away ? { away: true } : { hereUntil: now + HERE_FOR_MS }),
    ...(removed.length > 0 && { onRemovedDevice: true }),
  });
}

/** Those who are on the roster already are passed over, so a list can be pasted again with a newcomer in it. */
function enrol(
  state: ClassState,
  command: RosterCommand & { act: "enrol" },
  nextWord: () => number,
  now: number,
): Decision {
  const { labels, asNames, apart } = command;
  const folds = labels.map(foldText);
  const twice = labels.find((label, index) => folds.indexOf(foldText(label)) < index);
  if (twice) return fail("name-taken", message("class.label-twice", { label: named(twice) }));
  const taken = namesIn(state);
  const namesakeOf = namesakesAmong([
    ...present(state).map(({ name }) => name),
    ...state.pupils.flatMap(({ label }) => label ?? []),
  ]);
  const fresh = labels.filter((label) => !namesakeOf(label)?.isSame);
  for (const label of apart ? [] : fresh) {
    const known = namesakeOf(label)?.name;
    if (known) return fail("name-reordered", message("sheet.reordered", { name: named(label), known: named(known) }));
  }
  if (!hasRoom(state, fresh.length)) return fail("class-full", message("class.full", { max: MAX_PUPILS }));
  const pupils = fresh.map((label) => {
    const name = asNames ? label : freeNickname(taken, nextWord);
    taken.add(foldText(name));
    return { name, label, card: makeCode(CARD_LENGTH, nextWord), addedAt: now };
  });
  return ok(pupils.length > 0 ? { type: "enrolled", pupils } : null);
}

/** The lock keeps strangers out, so it does not bind the teacher. */
function readmit(state: ClassState, pupil: Pupil): Decision {
  if (!pupil.removed) return fail("not-removed");
  if (present(state).length >= MAX_PUPILS) return fail("class-full", message("class.make-room", { max: MAX_PUPILS }));
  const taken = namesIn(state);
  let { name } = pupil;
  for (let number = 2; taken.has(foldText(name)); number++) name = `${pupil.name} ${number}`;
  return ok({ type: "readmitted", pupil: pupil.id, name });
}

/** A finished round keeps its closest total, so an erased winner's round does not pass to the runner-up. */
function without(state: ClassState, id: number): ClassState {
  const others = <Value>(all: ReadonlyMap<number, Value>): Map<number, Value> =>
    new Map([...all].filter(([each]) => each !== id));
  const cleared = (round: ClassRound): ClassRound => ({
    ...round,
    players: others(round.players),
    choices: others(round.choices),
  });
  return {
    ...state,
    seq: state.seq + 1,
    pupils: state.pupils.map((pupil) =>
      pupil.id === id ? { id, name: "", key: "", removed: true, erased: true } : pupil,
    ),
    past: state.past.map(cleared),
    round: cleared(state.round),
    scores: others(state.scores),
    sums: others(state.sums),
  };
}

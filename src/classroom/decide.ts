import { anyOf, given, message } from "../core/message.ts";
import { type Fault, fail, ok, type Result } from "../core/result.ts";
import { rollDie } from "../dice/word.ts";
import { makeNickname } from "../people/nicknames.ts";
import { foldText } from "../people/text.ts";
import type { ClassEvent } from "./evolve.ts";
import { type Lesson, MAX_PUPILS, MAX_ROUNDS, type Phase, phaseOf, present, type Switches } from "./lesson.ts";

/** Changes of mind stop first, so that no pupil can use up what the rest of the lesson needs. */
const MAX_EVENTS_TO_CHANGE = 50_000;
const MAX_EVENTS = 200_000;
const MAX_JOINS = 4 * MAX_PUPILS;

const REMOVED: Fault<"removed"> = { code: "removed", why: message("class.removed") };

type TeacherStep = "roll" | "retract" | "reveal" | "next-round" | "replay";

export type ClassCommand =
  | { readonly act: "join"; readonly key: string; readonly name?: string | undefined }
  | { readonly act: "choose"; readonly pupil: number; readonly multiplier: number; readonly beat: number }
  | { readonly act: "remove" | "readmit"; readonly pupil: number }
  | { readonly act: "switch"; readonly switches: Partial<Switches> }
  | { readonly act: TeacherStep; readonly beat: number; readonly face?: number | undefined };

type Decision = Result<ClassEvent>;

const PHASES: Readonly<Record<TeacherStep, readonly Phase[]>> = {
  roll: ["ready", "shown"],
  retract: ["choosing"],
  reveal: ["choosing"],
  "next-round": ["over"],
  replay: ["over"],
};

export function decideLesson(lesson: Lesson, command: ClassCommand, nextWord: () => number): Decision {
  if (lesson.seq >= MAX_EVENTS) return fail("class-spent", message("class.too-long"));
  switch (command.act) {
    case "join":
      return join(lesson, command.key, command.name, nextWord);
    case "choose":
      return choose(lesson, command);
    case "remove":
      return lesson.pupils[command.pupil]?.removed === false
        ? ok({ type: "removed", pupil: command.pupil })
        : fail("no-such-pupil", message("class.pupil-gone"));
    case "readmit":
      return readmit(lesson, command.pupil);
    case "switch":
      return ok({ type: "switched", switches: command.switches });
    default:
      if (command.beat !== lesson.beat || !PHASES[command.act].includes(phaseOf(lesson)))
        return fail("stale-beat", message("class.moved-on"));
      return step(lesson, command.act, command.face, nextWord);
  }
}

function join(lesson: Lesson, key: string, typed: string | undefined, nextWord: () => number): Decision {
  const pupils = present(lesson);
  if (lesson.switches.locked) return fail("class-locked");
  if (pupils.length >= MAX_PUPILS || lesson.pupils.length >= MAX_JOINS)
    return fail("class-full", message("class.full", { max: MAX_PUPILS }));
  const taken = new Set(pupils.map(({ name }) => foldText(name)));
  let name = lesson.switches.typedNames ? typed : undefined;
  if (name && taken.has(foldText(name))) return fail("name-taken", message("class.name-taken"));
  while (!name || taken.has(foldText(name))) name = makeNickname(() => nextWord() / 2 ** 32);
  return ok({ type: "joined", name, key });
}

/** The lock keeps strangers out, so it does not bind the teacher. */
function readmit(lesson: Lesson, id: number): Decision {
  const pupil = lesson.pupils[id];
  if (!pupil) return fail("no-such-pupil", message("class.no-pupil"));
  if (!pupil.removed) return fail("not-removed");
  const pupils = present(lesson);
  if (pupils.length >= MAX_PUPILS) return fail("class-full", message("class.make-room", { max: MAX_PUPILS }));
  const taken = new Set(pupils.map(({ name }) => foldText(name)));
  let { name } = pupil;
  for (let number = 2; taken.has(foldText(name)); number++) name = `${pupil.name} ${number}`;
  return ok({ type: "readmitted", pupil: id, name });
}

function choose(lesson: Lesson, { pupil, multiplier, beat }: Extract<ClassCommand, { act: "choose" }>): Decision {
  const { multipliers } = lesson.rules;
  if (lesson.pupils[pupil]?.removed) return fail(REMOVED.code, REMOVED.why);
  if (!multipliers.includes(multiplier))
    return fail("unknown-move", message("class.no-multiplier", { multipliers: anyOf(multipliers) }));
  if (beat !== lesson.beat || phaseOf(lesson) !== "choosing") return fail("stale-beat", message("class.too-late"));
  if (lesson.round.choices.has(pupil) && lesson.seq >= MAX_EVENTS_TO_CHANGE)
    return fail("class-spent", message("class.choice-stands"));
  return lesson.round.players.has(pupil) ? ok({ type: "chose", pupil, multiplier }) : fail("not-in-round");
}

function step(
  { rules, round, past }: Lesson,
  act: TeacherStep,
  entered: number | undefined,
  nextWord: () => number,
): Decision {
  if (act === "retract" || act === "reveal") return ok({ type: act === "retract" ? "retracted" : "revealed" });
  if (act !== "roll") {
    if (past.length + 1 >= MAX_ROUNDS) return fail("class-spent", message("class.rounds", { max: MAX_ROUNDS }));
    return ok({ type: "next-round", replay: act === "replay" });
  }
  const face = round.script?.[round.faces.length] ?? entered ?? rollDie(rules.faces, nextWord);
  return rules.faces.includes(face)
    ? ok({ type: "rolled", face })
    : fail("unknown-move", message("class.no-face", { face: given(face) }));
}

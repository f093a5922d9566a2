import { inWords } from "../core/lists.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { rollDie } from "../dice/word.ts";
import { makeNickname } from "../people/nicknames.ts";
import { foldText } from "../people/text.ts";
import type { ClassEvent } from "./evolve.ts";
import { type Lesson, MAX_PUPILS, MAX_ROUNDS, type Phase, phaseOf, present, type Switches } from "./lesson.ts";

/** Changes of mind stop first, so that no pupil can use up what the rest of the lesson needs. */
const MAX_EVENTS_TO_CHANGE = 50_000;
const MAX_EVENTS = 200_000;
const MAX_JOINS = 4 * MAX_PUPILS;

export const REMOVED = { code: "removed", message: "Your teacher has taken you out of this class." } as const;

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
  if (lesson.seq >= MAX_EVENTS) return fail("class-spent", "This class is as long as a class can be. Start a new one.");
  switch (command.act) {
    case "join":
      return join(lesson, command.key, command.name, nextWord);
    case "choose":
      return choose(lesson, command);
    case "remove":
      return lesson.pupils[command.pupil]?.removed === false
        ? ok({ type: "removed", pupil: command.pupil })
        : fail("no-such-pupil", "That pupil is not in the class.");
    case "readmit":
      return readmit(lesson, command.pupil);
    case "switch":
      return ok({ type: "switched", switches: command.switches });
    default:
      if (command.beat !== lesson.beat || !PHASES[command.act].includes(phaseOf(lesson)))
        return fail("stale-beat", "The class has moved on.");
      return step(lesson, command.act, command.face, nextWord);
  }
}

function join(lesson: Lesson, key: string, typed: string | undefined, nextWord: () => number): Decision {
  const pupils = present(lesson);
  if (lesson.switches.locked) return fail("class-locked", "This class is locked. Ask your teacher to unlock it.");
  if (pupils.length >= MAX_PUPILS || lesson.pupils.length >= MAX_JOINS)
    return fail("class-full", `A class holds ${MAX_PUPILS} pupils.`);
  const taken = new Set(pupils.map(({ name }) => foldText(name)));
  let name = lesson.switches.typedNames ? typed : undefined;
  if (name && taken.has(foldText(name)))
    return fail("name-taken", "Someone here has that name. Add a letter to yours.");
  while (!name || taken.has(foldText(name))) name = makeNickname(() => nextWord() / 2 ** 32);
  return ok({ type: "joined", name, key });
}

/** The lock keeps strangers out, so it does not bind the teacher. */
function readmit(lesson: Lesson, id: number): Decision {
  const pupil = lesson.pupils[id];
  if (!pupil) return fail("no-such-pupil", "That pupil was never in the class.");
  if (!pupil.removed) return fail("not-removed", "That pupil is in the class already.");
  const pupils = present(lesson);
  if (pupils.length >= MAX_PUPILS)
    return fail("class-full", `A class holds ${MAX_PUPILS} pupils. Remove another to make room.`);
  const taken = new Set(pupils.map(({ name }) => foldText(name)));
  let { name } = pupil;
  for (let number = 2; taken.has(foldText(name)); number++) name = `${pupil.name} ${number}`;
  return ok({ type: "readmitted", pupil: id, name });
}

function choose(lesson: Lesson, { pupil, multiplier, beat }: Extract<ClassCommand, { act: "choose" }>): Decision {
  const { multipliers } = lesson.rules;
  if (lesson.pupils[pupil]?.removed) return fail(REMOVED.code, REMOVED.message);
  if (!multipliers.includes(multiplier))
    return fail("unknown-move", `A roll is multiplied by ${inWords(multipliers, "or")}.`);
  if (beat !== lesson.beat || phaseOf(lesson) !== "choosing")
    return fail("stale-beat", "The class moved on before your choice arrived.");
  if (lesson.round.choices.has(pupil) && lesson.seq >= MAX_EVENTS_TO_CHANGE)
    return fail("class-spent", "Your first choice stands.");
  return lesson.round.players.has(pupil)
    ? ok({ type: "chose", pupil, multiplier })
    : fail("not-in-round", "You join in at the next round.");
}

function step(
  { rules, round, past }: Lesson,
  act: TeacherStep,
  entered: number | undefined,
  nextWord: () => number,
): Decision {
  if (act === "retract" || act === "reveal") return ok({ type: act === "retract" ? "retracted" : "revealed" });
  if (act !== "roll") {
    if (past.length + 1 >= MAX_ROUNDS)
      return fail("class-spent", `A class has at most ${MAX_ROUNDS} rounds. Start a new one.`);
    return ok({ type: "next-round", replay: act === "replay" });
  }
  const face = round.script?.[round.faces.length] ?? entered ?? rollDie(rules.faces, nextWord);
  return rules.faces.includes(face) ? ok({ type: "rolled", face }) : fail("unknown-move", `The die has no ${face}.`);
}

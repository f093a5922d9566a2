import { anyOf, given, message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { rollDie } from "../dice/word.ts";
import { checkRules } from "../games/rule-book.ts";
import { handOf } from "../games/target-100/hand.ts";
import { type HouseRules, pointsOf } from "../games/target-100/house-rules.ts";
import { RULE_BOOK } from "../games/target-100/rule-book.ts";
import { hasGone } from "./attendance.ts";
import { decidePairs, type PairCommand } from "./pair-commands.ts";
import { pairsAt } from "./pairs.ts";
import { type Decision, decideRoster, type RosterCommand } from "./roster.ts";
import { makeSnapshot } from "./snapshot.ts";
import { type ClassState, hasBegun, MAX_ROUNDS, newClass, type Phase, phaseOf, type Switches } from "./state.ts";
import { type Asked, markAnswer, withAnswer } from "./sums.ts";
import { needsTime } from "./times.ts";

/** Past this, changes of mind, typed totals and departures stop. What the lesson needs goes on. */
const MAX_EVENTS_TO_CHANGE = 50_000;

type TeacherStep = "roll" | "retract" | "reveal" | "restart" | "next-round" | "replay";

export type ClassCommand =
  | RosterCommand
  | PairCommand
  | { readonly act: "choose"; readonly pupil: number; readonly multiplier: number; readonly beat: number }
  | { readonly act: "answer"; readonly pupil: number; readonly meant: readonly number[]; readonly beat: number }
  | { readonly act: "switch"; readonly switches: Partial<Switches> }
  | {
      readonly act: "next-lesson";
      readonly beat: number;
      readonly rules?: Partial<HouseRules> | undefined;
      readonly adding?: boolean | undefined;
    }
  | { readonly act: TeacherStep; readonly beat: number; readonly face?: number | undefined };

type Command<Act> = Extract<ClassCommand, { act: Act }>;

const PHASES: Readonly<Record<TeacherStep, readonly Phase[]>> = {
  roll: ["ready", "shown"],
  retract: ["choosing", "shown", "over"],
  restart: ["choosing", "shown", "over"],
  reveal: ["choosing"],
  "next-round": ["over"],
  replay: ["over"],
};

const eventsIn = ({ seq, firstSeq }: ClassState): number => seq - firstSeq;

export function decideClass(state: ClassState, command: ClassCommand, nextWord: () => number, now: number): Decision {
  if (command.act === "next-lesson") return nextLesson(state, command);
  if (eventsIn(state) >= MAX_EVENTS_TO_CHANGE && command.act === "leave") return ok(null);
  switch (command.act) {
    case "choose":
      return choose(state, command);
    case "answer":
      return answer(state, command);
    case "switch":
      return ok({ type: "switched", switches: command.switches });
    case "pair":
    case "end-pairs":
    case "pair-move":
    case "pair-answer":
      return decidePairs(state, command, nextWord, now);
    default:
      return isStep(command) ? step(state, command, nextWord, now) : decideRoster(state, command, nextWord, now);
  }
}

function isStep(command: ClassCommand): command is Command<TeacherStep> {
  return Object.hasOwn(PHASES, command.act);
}

function choose(state: ClassState, { pupil, multiplier, beat }: Command<"choose">): Decision {
  const { multipliers } = state.rules;
  if (state.pupils[pupil]?.removed) return fail("removed", message("class.removed"));
  if (!multipliers.includes(multiplier))
    return fail("unknown-move", message("class.no-multiplier", { multipliers: anyOf(multipliers) }));
  if (beat !== state.beat || phaseOf(state) !== "choosing") return fail("stale-beat", message("class.too-late"));
  if (state.round.choices.has(pupil) && eventsIn(state) >= MAX_EVENTS_TO_CHANGE)
    return fail("class-spent", message("class.choice-stands"));
  if (state.round.choices.get(pupil) === multiplier) return ok(null);
  return state.round.players.has(pupil) ? ok({ type: "chose", pupil, multiplier }) : fail("not-in-round");
}

/** The sum that a pupil's choice has set. It stays open after the choices are shown, until the next roll. */
export function sumAsked({ rules, round, past, beat: now }: ClassState, pupil: number, beat: number): Result<Asked> {
  const [turn, face] = [round.faces.length - 1, round.faces.at(-1)];
  if (round.rolledOn === null || face === undefined || ![round.rolledOn, now].includes(beat))
    return fail("stale-beat", message("class.moved-on"));
  const played = round.players.get(pupil);
  if (!played) return fail("not-in-round");
  const made = played.hand.turns.map(({ multiplier }) => multiplier);
  const chosen = played.missed.includes(turn) ? undefined : (made[turn] ?? round.choices.get(pupil));
  const { total, bust } = handOf(rules, round.faces, made.slice(0, turn));
  if (chosen === undefined || bust) return fail("no-sum");
  return ok({ round: past.length, turn, total, points: pointsOf(face, chosen) });
}

function answer(state: ClassState, { pupil, meant, beat }: Command<"answer">): Decision {
  const asked = sumAsked(state, pupil, beat);
  if (!asked.ok) return asked;
  if (eventsIn(state) >= MAX_EVENTS_TO_CHANGE) return fail("class-spent", message("class.too-long"));
  const { answer } = markAnswer(state.rules, asked.value, meant);
  const sums = state.sums.get(pupil) ?? [];
  const isNew = withAnswer(state.rules, sums, asked.value, answer, state.round.times) !== sums;
  return ok(isNew ? { type: "answered", pupil, asked: asked.value, answer } : null);
}

function step(state: ClassState, command: Command<TeacherStep>, nextWord: () => number, now: number): Decision {
  const { rules, round, past } = state;
  const { act, beat } = command;
  if (beat !== state.beat || !PHASES[act].includes(phaseOf(state)))
    return fail("stale-beat", message("class.moved-on"));
  if (pairsAt(state, now)) return fail("in-pairs");
  if (act === "next-round" || act === "replay") {
    if (past.length + 1 >= MAX_ROUNDS) return fail("class-spent", message("class.rounds", { max: MAX_ROUNDS }));
    return ok({ type: "next-round", replay: act === "replay" });
  }
  if (act !== "roll")
    return ok({ type: ({ retract: "retracted", reveal: "revealed", restart: "restarted" } as const)[act] });
  const face = round.script?.[round.faces.length] ?? command.face ?? rollDie(rules.faces, nextWord);
  if (!rules.faces.includes(face)) return fail("unknown-move", message("class.no-face", { face: given(face) }));
  const gone = round.faces.length > 0 ? [] : state.pupils.filter((pupil) => hasGone(pupil, now)).map(({ id }) => id);
  return ok({
    type: "rolled",
    face,
    ...(needsTime(round.times, now) && { at: now }),
    ...(gone.length > 0 && { gone }),
  });
}

/** A lesson with no roll in it only changes its rules. After any other, each pupil is away until they are seen again. */
function nextLesson(state: ClassState, command: Command<"next-lesson">): Decision {
  if (command.beat !== state.beat) return fail("stale-beat", message("class.moved-on"));
  const rules = checkRules(RULE_BOOK, command.rules ?? state.rules);
  if (!rules.ok) return rules;
  const { seq, beat, number, pupils, switches } = state;
  const next: ClassState = {
    ...newClass(rules.value),
    seq: seq + 1,
    firstSeq: seq + 1,
    beat: beat + 1,
    switches: { ...switches, adding: command.adding ?? switches.adding },
    ...(hasBegun(state)
      ? {
          number: number + 1,
          pupils: pupils.map(({ hereUntil: _, ...pupil }) => ({ ...pupil, away: true })),
        }
      : { number, pupils }),
  };
  return ok({ type: "restated", lesson: makeSnapshot(next) });
}

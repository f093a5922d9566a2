// What a class may store. What begins something is refused first, so that what is in hand can finish.
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { ClassCommand } from "./decide.ts";
import { type ClassState, hasBegun } from "./state.ts";

const MB = 1_000_000;

/** Of earlier lessons and homework. Thirty pupils who type every total, daily for a school year, store 14 MB. */
export const CLASS_BYTES = 64 * MB;
/** What one address may add to all classes in a day: about 700 such lessons. */
export const ADDRESS_BYTES = 50 * MB;

/** The share of a limit at which each is refused. `ending` never is: it finishes a round or a lesson, or removes. */
const REFUSED_AT = { beginning: 1, continuing: 2, ending: Number.POSITIVE_INFINITY };

export type Stage = keyof typeof REFUSED_AT;

export function stageOf(state: ClassState, command: ClassCommand): Stage {
  switch (command.act) {
    case "pair":
      return state.pairPlay ? "continuing" : "beginning";
    case "pair-move":
      return command.step === 0 ? "continuing" : "ending";
    case "enrol":
      return "beginning";
    case "label":
      return command.label ? "beginning" : "ending";
    case "roll":
      return hasBegun(state) ? "ending" : "beginning";
    case "choose":
      return state.round.choices.has(command.pupil) ? "continuing" : "ending";
    case "join":
    case "answer":
    case "pair-answer":
    case "next-round":
    case "replay":
    case "restart":
    case "retract":
    case "readmit":
      return "continuing";
    default:
      return "ending";
  }
}

export function roomInClass(stage: Stage, stored: number): Result<null> {
  return stored < REFUSED_AT[stage] * CLASS_BYTES
    ? ok(null)
    : fail("class-spent", message("class.no-room", { max: CLASS_BYTES / MB }));
}

export function roomForAddress(stage: Stage, addedToday: number): Result<null> {
  return addedToday < REFUSED_AT[stage] * ADDRESS_BYTES
    ? ok(null)
    : fail("network-spent", message("class.network-spent", { max: ADDRESS_BYTES / MB }));
}

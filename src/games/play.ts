import { anyOf, given, message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { type Game, type Position, ROLL, type Step } from "./game.ts";

export type StepFault = "game-over" | "illegal-move" | "no-such-face" | "not-in-game";

/** The position after one step, or the rule that the step breaks. */
export function play<P extends Position>(game: Game<P>, position: P, step: Step): Result<P, StepFault> {
  if (position.toMove === null) return fail("game-over", message("step.over"));
  if (step.kind === "leave") {
    if (position.left[step.seat] !== false)
      return fail("not-in-game", message("step.no-seat", { seat: given(step.seat) }));
    return ok(game.leave(position, step.seat));
  }
  const move = moveOf(step);
  if (!position.legal.includes(move)) {
    return fail("illegal-move", message("step.illegal", { moves: anyOf(position.legal) }));
  }
  if (step.kind === "choice") {
    return move === ROLL ? fail("illegal-move", message("step.needs-face")) : ok(game.choose(position, move));
  }
  if (!game.faces.includes(step.face)) return fail("no-such-face", message("step.no-face", { face: given(step.face) }));
  return ok(game.roll(position, step.face));
}

/** The move that a player asks for to make this step. */
export function moveOf(step: Exclude<Step, { kind: "leave" }>): string {
  return step.kind === "roll" ? ROLL : step.move;
}

/** Every position of a game: the start, then one after each step. */
export function trace<P extends Position>(game: Game<P>, steps: readonly Step[]): Result<P[], StepFault> {
  const positions = [game.start];
  let position = game.start;
  for (const [index, step] of steps.entries()) {
    const next = play(game, position, step);
    if (!next.ok) return fail(next.error.code, message("step.fault", { step: index + 1, why: next.error.why }));
    position = next.value;
    positions.push(position);
  }
  return ok(positions);
}

export function replay<P extends Position>(game: Game<P>, steps: readonly Step[]): Result<P, StepFault> {
  const positions = trace(game, steps);
  return positions.ok ? ok(positions.value.at(-1) ?? game.start) : positions;
}

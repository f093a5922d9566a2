import { plainDigits } from "../core/digits.ts";
import { message, type Named, named, type Words } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Game, Position, Step, TurnStep } from "./game.ts";
import { play, type StepFault } from "./play.ts";

/** Ten times the longest game that the rules allow. */
export const MAX_MOVES_LENGTH = 50_000;

export type MovesFault = StepFault | "unreadable" | "too-long";

export interface ParsedMoves<P extends Position> {
  readonly steps: readonly Step[];
  readonly position: P;
}

/** Reads a game as the product writes it, or as people type and paste it. */
export function parseMoves<P extends Position>(game: Game<P>, text: string): Result<ParsedMoves<P>, MovesFault> {
  if (text.length > MAX_MOVES_LENGTH) {
    return fail("too-long", message("moves.too-long", { max: MAX_MOVES_LENGTH }));
  }
  // Sheets add quotes.
  const plain = plainDigits(text).toLowerCase().replace(/["“”]/g, " ");
  const tidied = game.notation.tidy?.(plain) ?? ok(plain);
  if (!tidied.ok) return tidied;

  const steps: Step[] = [];
  let position = game.start;
  const turns = tidied.value.split(/[\s,;]+/).filter(Boolean);
  for (const [index, turn] of turns.entries()) {
    const refuse = (code: MovesFault, why: Words): Result<never, MovesFault> =>
      fail(code, message("moves.fault", { turn: index + 1, typed: excerpt(turn), why }));
    const read = readTurn(game, turn.replace(/(\w)\.$/, "$1"));
    if (!read.ok) return refuse(read.error.code, read.error.why);
    for (const step of read.value) {
      const next = play(game, position, step);
      if (!next.ok) return refuse(next.error.code, next.error.why);
      steps.push(step);
      position = next.value;
    }
  }
  return ok({ steps, position });
}

export function makeMoves(game: Game, steps: readonly Step[]): string {
  const turns: string[] = [];
  let run: TurnStep[] = [];
  for (const step of steps) {
    if (step.kind === "leave") {
      turns.push(...game.notation.write(run), `out:${step.seat}`);
      run = [];
    } else {
      run.push(step);
    }
  }
  return [...turns, ...game.notation.write(run)].join(" ");
}

function readTurn(game: Game, turn: string): Result<readonly Step[], "unreadable"> {
  const seat = /^out:(\d{1,2})$/.exec(turn)?.[1];
  return seat === undefined ? game.notation.read(turn) : ok([{ kind: "leave", seat: Number(seat) }]);
}

/** Typed text to quote. Short and free of control characters, so that it is safe to show in a terminal. */
export function excerpt(text: string): Named {
  const characters = [...text.replace(/\p{C}/gu, "\uFFFD")];
  return named(characters.length > 24 ? `${characters.slice(0, 24).join("")}…` : characters.join(""));
}

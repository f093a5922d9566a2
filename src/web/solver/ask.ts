import { useEffect } from "preact/hooks";
import type { Answer, Question, Subject } from "../../analysis/questions.ts";

import type { Game, Position } from "../../games/game.ts";
import { msg, withWords } from "../ui/language.tsx";
import { useAsked } from "../ui/use-asked.ts";

const RETRY_MS = 3000;

export const SOLVER_MISSING = msg("The solver could not be loaded. Check your connection, or reload the page.");

export interface Asked<Value> {
  /** The answer to the question as it now stands. */
  readonly answer: Value | undefined;
  /** The last answer, to keep on show meanwhile. */
  readonly latest: Value | undefined;
  readonly failed: boolean;
}

async function solve<Q extends Question>(question: Q, game: Game, subject: Subject<Q>): Promise<Answer<Q>> {
  return (await import("./thread.ts")).solver.ask(question, game, subject);
}

export function ask<Q extends Question>(question: Q, game: Game, subject: Subject<Q>): Promise<Answer<Q>> {
  return withWords(solve(question, game, subject));
}

/** Solves each round while it is played, so that a hint is there when it is wanted. House rules may take seconds. */
export function useSolveAhead(game: Game, position: Position | null): void {
  useEffect(() => {
    if (position && !game.solverWork?.()) solve("bestMove", game, position).catch(() => {});
  }, [position?.round]);
}

/** A null subject asks nothing. */
export function useAnswer<Q extends Question>(question: Q, game: Game, subject: Subject<Q> | null): Asked<Answer<Q>> {
  const key = subject === null ? null : JSON.stringify([game.choice, subject]);
  const { answer, latest, error, askAgain } = useAsked(key, async () =>
    subject === null ? undefined : ask(question, game, subject),
  );
  useEffect(() => {
    const timer = error && setTimeout(askAgain, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);
  return { answer, latest, failed: error !== undefined };
}

import { useEffect } from "preact/hooks";
import type { Answer, Question, Subject } from "../../analysis/questions.ts";

import type { Game } from "../../games/game.ts";
import { msg, withRestOfLanguage } from "../ui/language.tsx";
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

export function ask<Q extends Question>(question: Q, game: Game, subject: Subject<Q>): Promise<Answer<Q>> {
  return withRestOfLanguage(import("./thread.ts").then(({ solver }) => solver.ask(question, game, subject)));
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

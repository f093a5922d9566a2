import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game.ts";
import type { Answer, Question, Subject } from "./questions.ts";

const RETRY_MS = 3000;

export const SOLVER_MISSING = "The solver could not be loaded. Check your connection, or reload the page.";

let worker: Worker | undefined;
const askers: { resolve(answer: never): void; reject(error: Error): void }[] = [];

function start(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => askers.shift()?.resolve(data as never);
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    for (const { reject } of askers.splice(0)) reject(new Error(SOLVER_MISSING));
  };
  return started;
}

/** Asks the solver, which loads when it is first needed and works in a thread of its own. It answers in order. */
function ask<Q extends Question>(question: Q, game: Game, subject: Subject<Q>): Promise<Answer<Q>> {
  return new Promise((resolve, reject) => {
    worker ??= start();
    askers.push({ resolve, reject });
    worker.postMessage({ question, choice: game.choice, subject });
  });
}

export interface Asked<Value> {
  /** The answer to the question as it now stands. */
  readonly answer: Value | undefined;
  /** The last answer, to keep on show meanwhile. */
  readonly latest: Value | undefined;
  readonly failed: boolean;
}

/** A null subject asks nothing. */
export function useAnswer<Q extends Question>(question: Q, game: Game, subject: Subject<Q> | null): Asked<Answer<Q>> {
  const key = JSON.stringify([game.choice, subject]);
  const [state, setState] = useState<{ key?: string; latest?: Answer<Q>; failures: number }>({ failures: 0 });
  useEffect(() => {
    if (subject === null || state.key === key) return undefined;
    let wanted = true;
    const timer = setTimeout(
      () =>
        ask(question, game, subject).then(
          (latest) => wanted && setState({ key, latest, failures: 0 }),
          () => wanted && setState((old) => ({ ...old, failures: old.failures + 1 })),
        ),
      state.failures > 0 ? RETRY_MS : 0,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, state.failures]);
  return { answer: state.key === key ? state.latest : undefined, latest: state.latest, failed: state.failures > 0 };
}

import { useEffect, useRef, useState } from "preact/hooks";

export interface Asking {
  ask(): Promise<void>;
  stop(): void;
}

/** Shows an answer unless a later one has been shown, or the asking has stopped. */
export function latestOnly<Value>(ask: () => Promise<Value>, show: (answer: Value) => void): Asking {
  let [asked, shown] = [0, 0];
  return {
    async ask() {
      const turn = ++asked;
      const answer = await ask();
      if (turn < shown) return;
      shown = turn;
      show(answer);
    },
    stop() {
      shown = Number.POSITIVE_INFINITY;
    },
  };
}

export interface Asked<Value> {
  /** The answer to the question as it now stands. */
  readonly answer: Value | undefined;
  /** The last answer to any, to keep on show meanwhile. */
  readonly latest: Value | undefined;
  /** Why the last try at this question failed. An earlier answer to it stays. */
  readonly error: Error | undefined;
  askAgain(): void;
}

interface Heard<Value> {
  readonly answer?: { readonly key: unknown; readonly value: Value };
  readonly failure?: { readonly key: unknown; readonly error: Error };
}

/** Asks whenever `key` changes, and nothing for a null key. However answers overtake each other, no stale one shows. */
export function useAsked<Value>(key: unknown, ask: () => Promise<Value>): Asked<Value> {
  const [{ answer, failure }, setHeard] = useState<Heard<Value>>({});
  const asking = useRef<Asking | undefined>(undefined);
  useEffect(() => {
    if (key === null) return undefined;
    const hear = (): Promise<Heard<Value>> =>
      ask().then(
        (value) => ({ answer: { key, value } }),
        (error: Error) => ({ failure: { key, error } }),
      );
    asking.current = latestOnly(hear, (heard) => setHeard((old) => ({ answer: old.answer, ...heard })));
    asking.current.ask();
    return asking.current.stop;
  }, [key]);
  return {
    answer: answer?.key === key ? answer?.value : undefined,
    latest: answer?.value,
    error: failure?.key === key ? failure?.error : undefined,
    askAgain: () => void (key === null || asking.current?.ask()),
  };
}

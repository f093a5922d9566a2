import { useEffect, useRef } from "preact/hooks";
import type { ApiError } from "../../../net/api.ts";

const RETRY_MS = 1500;

export type Send = <Answer>(request: () => Promise<Answer>) => Promise<Answer>;

/**
 * Sends requests in order, so that a changed mind is not overtaken by the first choice, and keeps trying while the
 * server is out of reach. Each names its beat or step, so it cannot land twice.
 */
export function useSending(maxTries: number, onTrouble: (error: ApiError) => void): Send {
  const line = useRef<Promise<unknown>>(Promise.resolve());
  const left = useRef(false);
  useEffect(
    () => () => {
      left.current = true;
    },
    [],
  );

  async function deliver<Answer>(request: () => Promise<Answer>): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      try {
        return await request();
      } catch (failure) {
        const error = failure as ApiError;
        if ((error.status !== 0 && error.status < 500) || tries === maxTries || left.current) throw error;
        onTrouble(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  return (request) => {
    const sent = line.current.then(() => deliver(request));
    line.current = sent.catch(() => {});
    return sent;
  };
}

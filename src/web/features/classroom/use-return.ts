import { useEffect } from "preact/hooks";
import type { ApiError } from "../../net/api.ts";

const ASK_AGAIN_MS = 3000;

/**
 * Keeps asking for a class that may come back: a removed pupil can be let in again, and a server whose clock is
 * wrong for a moment takes a class for expired. So that a dropped connection does not end the asking, that counts too.
 */
export function useReturn(error: ApiError | undefined, reload: () => void): void {
  const mayReturn = error !== undefined && error.code !== "not-teacher" && error.status !== 401;
  useEffect(() => {
    if (!mayReturn) return undefined;
    const timer = setInterval(() => document.hidden || reload(), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [mayReturn]);
}

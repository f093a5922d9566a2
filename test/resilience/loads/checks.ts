// A load runs until its connection is lost, and calls `count` once it has used each of its routes. `later` takes a check
// for after the restart: all that was answered or announced is there, and what was under way is there whole or not at all.
import { expect } from "vitest";

/** One write may have been stored and not answered. */
export const expectCount = (stored, answered) => expect([answered, answered + 1]).toContain(stored);

/**
 * Gives a function that does one act, and notes how that changes `state`. After a kill, `read` must give the state as of
 * the last act that was answered, or of the one that was under way.
 */
export function tracked(later, state, read) {
  let allowed = [state];
  later(async () => expect(allowed).toContainEqual(await read()));
  return async (change, act) => {
    allowed.push({ ...allowed[0], ...change });
    const answer = await act();
    allowed = allowed.slice(1);
    return answer;
  };
}

/** The answer, or null if the thing is gone or is not the caller's. */
export async function found(server, path, caller?) {
  const { status, body } = await server.request("GET", `/api${path}`, undefined, caller);
  expect([200, 401, 403, 404], path).toContain(status);
  return status === 200 ? body : null;
}

let names = 0;

export const newName = (stem) => `${stem} ${++names}`;

export const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

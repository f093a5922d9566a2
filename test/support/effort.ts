import { seededWords } from "../../src/analysis/seeded.ts";
import { findGame } from "../../src/games/registry.ts";
import { auditStore } from "../../src/store/audit.ts";

/** The short form runs in `npm test`, and the long one in `npm run test:long`. */
export const effort = (short, long) => (process.env.LONG ? long : short);

export function seededPicks(offset = 0) {
  const nextWord = seededWords(Number(process.env.SEED ?? 21_100) + offset);
  return { below: (limit) => nextWord() % limit, pick: (list) => list[nextWord() % list.length] };
}

export async function faultsIn({ db }) {
  const faults = [];
  for await (const fault of auditStore(db, findGame)) if (fault) faults.push(fault);
  return faults;
}

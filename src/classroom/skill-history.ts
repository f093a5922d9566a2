// One skill of one pupil, over the weeks.
import { HOUR_MS } from "../core/durations.ts";
import { LATEST, type Standing, standingOf } from "../learning/mastery.ts";

interface Dates {
  readonly at: number;
  readonly dueAt?: number | undefined;
  /** The first time that the same homework does have. */
  readonly resumedAt?: number | null | undefined;
}

/**
 * Earlier releases did not store when homework was done. So that no need is ended by work that may be older, such
 * homework counts from its deadline if it shows one, and otherwise from when it was set.
 */
export function guessTime({ at, dueAt = at, resumedAt }: Dates, results: readonly boolean[]): number {
  return standingOf(results).state === "needs-help" ? Math.min(dueAt, (resumedAt ?? Number.POSITIVE_INFINITY) - 1) : at;
}

/** The chances at the skill that came at one time. */
interface Piece {
  readonly lesson: unknown;
  readonly time: number;
  readonly results: readonly boolean[];
}

export interface Spell<Of> {
  /** Where the skill first needed help, and how it stood at the end of that sitting. */
  readonly began: Of;
  readonly stood: Standing;
  /** Every chance that came later. */
  readonly since: readonly boolean[];
}

/** Rounds of one lesson that are no further apart than this are one sitting. */
const SITTING_MS = 3 * HOUR_MS;

/** The last time that the skill came to need help, whether or not it still does. */
export function latestSpell<Of extends Piece>(pieces: readonly Of[]): Spell<Of> | undefined {
  const sittings: { first: Of; results: boolean[] }[] = [];
  for (const piece of [...pieces].sort((a, b) => a.time - b.time)) {
    const last = sittings.at(-1);
    if (last && last.first.lesson === piece.lesson && piece.time - last.first.time < SITTING_MS)
      last.results.push(...piece.results);
    else sittings.push({ first: piece, results: [...piece.results] });
  }
  let spell: (Spell<Of> & { since: boolean[] }) | undefined;
  let latest: boolean[] = [];
  for (const { first, results } of sittings) {
    const wasNeed = standingOf(latest).state === "needs-help";
    latest = [...latest, ...results].slice(-LATEST);
    const stood = standingOf(latest);
    if (stood.state === "needs-help" && !wasNeed) spell = { began: first, stood, since: [] };
    else spell?.since.push(...results);
  }
  return spell;
}

// One skill of one pupil, over the weeks.
import { LATEST, type Standing, standingOf } from "../learning/mastery.ts";

/** The chances at the skill in one lesson or piece of homework. */
interface Piece {
  readonly at: number;
  readonly dueAt?: number | undefined;
  readonly late?: boolean | undefined;
  readonly results: readonly boolean[];
}

/**
 * When homework was done is not stored, and lessons may fall between its setting and its deadline. So that no need is
 * ended by work that may be older, homework that shows one counts from its deadline, as late work does.
 */
export function countsFrom({ at, dueAt = at, late, results }: Piece): number {
  return late || standingOf(results).state === "needs-help" ? dueAt : at;
}

export interface Spell<Of> {
  /** The work after which the skill first needed help, and how it stood then. */
  readonly began: Of;
  readonly stood: Standing;
  /** Every chance that came later. */
  readonly since: readonly boolean[];
}

/** The last time that the skill came to need help, whether or not it still does. */
export function latestSpell<Of extends Piece>(pieces: readonly Of[]): Spell<Of> | undefined {
  let spell: (Spell<Of> & { since: boolean[] }) | undefined;
  let latest: boolean[] = [];
  for (const piece of [...pieces].sort((a, b) => countsFrom(a) - countsFrom(b))) {
    const wasNeed = standingOf(latest).state === "needs-help";
    latest = [...latest, ...piece.results].slice(-LATEST);
    const stood = standingOf(latest);
    if (stood.state === "needs-help" && !wasNeed) spell = { began: piece, stood, since: [] };
    else spell?.since.push(...piece.results);
  }
  return spell;
}

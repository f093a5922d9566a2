// Who plays whom. The teacher's desk works this out, so the class itself never holds a reason.
import { at, sum } from "../core/lists.ts";
import type { Standing } from "../learning/mastery.ts";

export type Matching = "like" | "mixed";

export interface Candidate {
  readonly id: number;
  /** From 0 to 1, or null for one who has had no chance at any skill. */
  readonly level: number | null;
  /** They are signed in on a device. */
  readonly isHere: boolean;
  /** Whom they have just played: themselves, if it was the computer. */
  readonly partner?: number | undefined;
}

/** The share of their latest chances that they took rightly, drawn towards a half while those are few. */
export function levelOf(skills: Readonly<Record<string, Standing>>): number | null {
  const all = Object.values(skills);
  const chances = sum(all.map(({ chances }) => chances));
  return chances === 0 ? null : (sum(all.map(({ right }) => right)) + 1) / (chances + 2);
}

/** Weakest first. Those of unknown level go in the middle, and chance settles ties. */
function ranked(candidates: readonly Candidate[], nextWord: () => number): Candidate[] {
  const known = candidates.flatMap(({ level }) => level ?? []).sort((a, b) => a - b);
  const middle = known.length > 0 ? (at(known, (known.length - 1) >> 1) + at(known, known.length >> 1)) / 2 : 0;
  return candidates
    .map((candidate) => ({ candidate, level: candidate.level ?? middle, lot: nextWord() }))
    .sort((a, b) => a.level - b.level || a.lot - b.lot)
    .map(({ candidate }) => candidate);
}

/**
 * `like` pairs neighbours in level, and `mixed` the lower half with the upper. Before that comes a device for every
 * pair, and then a new partner. Of an odd number, one is left to play the computer.
 */
export function pairUp(candidates: readonly Candidate[], matching: Matching, nextWord: () => number): number[][] {
  const rest = ranked(candidates, nextWord);
  /** How many more have a device than have none. */
  const spare = (): number => sum(rest.map(({ isHere }) => (isHere ? 1 : -1)));
  function take(near: number, fault: (other: Candidate) => number): number {
    // Anyone from `near` up comes before anyone below, or mixed pairs would use up the lower half too soon.
    const distance = (index: number): number => (index < near ? rest.length - 1 - index : index - near);
    const costs = rest.map((other, index) => fault(other) * rest.length + distance(index));
    return at(rest.splice(costs.indexOf(Math.min(...costs)), 1), 0).id;
  }
  function leavesOldPair(taken: Candidate): boolean {
    const left = rest.filter((other) => other !== taken);
    return left.length === 2 && at(left, 0).partner === at(left, 1).id;
  }
  const pairs: number[][] = [];
  if (rest.length % 2 === 1) {
    const hasDevice = spare() > 0;
    const wasAlone = ({ id, partner }: Candidate): boolean => partner === id;
    pairs.push([take(rest.length >> 1, (other) => 2 * Number(other.isHere !== hasDevice) + Number(wasAlone(other)))]);
  }
  for (let first = rest.shift(); first; first = rest.shift()) {
    const { id, isHere, partner } = first;
    const mustShare = !isHere || spare() < 1;
    const fault = (other: Candidate): number =>
      2 * Number(mustShare && other.isHere === isHere) + Number(other.id === partner || leavesOldPair(other));
    pairs.push([id, take(matching === "like" ? 0 : rest.length >> 1, fault)]);
  }
  return pairs;
}

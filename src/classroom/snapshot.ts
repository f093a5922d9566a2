// Between the state in memory and its stored form. Fields are named, so that a new one is stored only on purpose.
import type { PairsSnapshot, RoundSnapshot, Snapshot } from "./events.ts";
import { type PairPlay, positionAfter } from "./pairs.ts";
import type { ClassRound, ClassState } from "./state.ts";

function storeRound(round: ClassRound): RoundSnapshot {
  const { times, rolledOn, closest, faces, script, splits, players, choices, choseUnasked } = round;
  const made = { players: [...players], choices: [...choices] };
  return { times, rolledOn, closest, faces, script, splits, ...made, choseUnasked };
}

function storePairs({ at, until, pairs, works }: PairPlay): PairsSnapshot {
  return {
    at,
    until,
    pairs: pairs.map(({ pupils, game, steps, won, device }) => ({ pupils, game, steps, won, device })),
    works: [...works],
  };
}

export function makeSnapshot(state: ClassState): Snapshot {
  const { seq, number, firstSeq, startedAt, beat, rules, switches, pupils, past, round, scores, sums } = state;
  const played = { past: past.map(storeRound), round: storeRound(round), scores: [...scores], sums: [...sums] };
  const paired = state.pairPlay && { pairPlay: storePairs(state.pairPlay) };
  return { seq, number, firstSeq, startedAt, beat, rules, switches, pupils, ...played, ...paired };
}

function readRound(round: RoundSnapshot): ClassRound {
  return { ...round, players: new Map(round.players), choices: new Map(round.choices) };
}

function readPairs({ pairs, works, ...rest }: PairsSnapshot, rules: Snapshot["rules"]): PairPlay {
  const placed = pairs.map((pair) => ({ ...pair, position: positionAfter(rules, pair.steps) }));
  return { ...rest, pairs: placed, works: new Map(works) };
}

export function readSnapshot({ scores, sums, past, round, pairPlay, ...rest }: Snapshot): ClassState {
  const played = { scores: new Map(scores), sums: new Map(sums), past: past.map(readRound), round: readRound(round) };
  return { ...rest, ...played, ...(pairPlay && { pairPlay: readPairs(pairPlay, rest.rules) }) };
}

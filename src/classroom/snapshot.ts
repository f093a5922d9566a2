// Between the state in memory and its stored form. Fields are named, so that a new one is stored only on purpose.
import type { RoundSnapshot, Snapshot } from "./events.ts";
import type { ClassRound, ClassState } from "./state.ts";

function storeRound(round: ClassRound): RoundSnapshot {
  const { times, rolledOn, closest, faces, script, splits, players, choices, choseUnasked } = round;
  const made = { players: [...players], choices: [...choices] };
  return { times, rolledOn, closest, faces, script, splits, ...made, choseUnasked };
}

export function makeSnapshot(state: ClassState): Snapshot {
  const { seq, number, firstSeq, startedAt, beat, rules, switches, pupils, past, round, scores, sums } = state;
  const played = { past: past.map(storeRound), round: storeRound(round), scores: [...scores], sums: [...sums] };
  return { seq, number, firstSeq, startedAt, beat, rules, switches, pupils, ...played };
}

function readRound(round: RoundSnapshot): ClassRound {
  return { ...round, players: new Map(round.players), choices: new Map(round.choices) };
}

export function readSnapshot({ scores, sums, past, round, ...rest }: Snapshot): ClassState {
  return { ...rest, scores: new Map(scores), sums: new Map(sums), past: past.map(readRound), round: readRound(round) };
}

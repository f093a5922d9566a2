import type { ClassRound, ClassState } from "./state.ts";

type Listed<Shape> = {
  readonly [Name in keyof Shape]: Shape[Name] extends ReadonlyMap<infer Key, infer Value>
    ? [Key, Value][]
    : Shape[Name];
};

/** A class as JSON. It is stored, so a change to `ClassState` must still read the earlier ones. */
export type Snapshot = Omit<Listed<ClassState>, "past" | "round"> & {
  readonly past: readonly Listed<ClassRound>[];
  readonly round: Listed<ClassRound>;
};

export function makeSnapshot(state: ClassState): Snapshot {
  const list = (round: ClassRound): Listed<ClassRound> => ({
    ...round,
    players: [...round.players],
    choices: [...round.choices],
  });
  const { scores, sums, past, round } = state;
  return { ...state, scores: [...scores], sums: [...sums], past: past.map(list), round: list(round) };
}

export function readSnapshot(snapshot: Snapshot): ClassState {
  const read = (round: Listed<ClassRound>): ClassRound => ({
    ...round,
    players: new Map(round.players),
    choices: new Map(round.choices),
  });
  const { scores, sums, past, round } = snapshot;
  return { ...snapshot, scores: new Map(scores), sums: new Map(sums), past: past.map(read), round: read(round) };
}

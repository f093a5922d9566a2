// A class's events, as they are stored. No type here comes from the state in memory, so changing that cannot change
// the format by accident. To change a shape, keep the old one in `StoredEvent` and convert it in `upgradeEvent`.
// Whatever can name a child goes under the key `name` or `label`, which the store keeps where it can erase them.

type Numbers = readonly number[];
type ByPupil<Value> = readonly (readonly [pupil: number, value: Value])[];
type Switches = Record<"locked" | "typedNames" | "hideNames" | "adding" | "hidePreviews", boolean>;
type Asked = Record<"round" | "turn" | "total" | "points", number>;
type Named = { name: string; label?: string; card?: string; addedAt?: number };
type Status = { away?: boolean; hereUntil?: number; leftOut?: boolean; onRemovedDevice?: boolean };
type Hand = { turns: readonly Record<"face" | "multiplier" | "added", number>[]; total: number; bust: boolean };

export interface RoundSnapshot {
  times?: readonly (readonly [turn: number, time: number])[] | undefined;
  rolledOn: number | null;
  closest: number | null;
  faces: Numbers;
  script: Numbers | null;
  splits: readonly { counts: Numbers; missing: number; adding?: true }[];
  players: ByPupil<{ hand: Hand; missed: Numbers }>;
  choices: ByPupil<number>;
  choseUnasked?: boolean | undefined;
}

type PairRound = {
  times?: RoundSnapshot["times"];
  faces: Numbers;
  addingAt?: Numbers;
  rival?: { seat: number; round: number; wins: Numbers; totals: Numbers };
};

export interface PairsSnapshot {
  at: number;
  until: number;
  pairs: readonly { pupils: Numbers; game: number; steps: Numbers; won: Numbers; device?: number | undefined }[];
  works: ByPupil<{
    rounds: readonly PairRound[];
    choices: readonly (readonly (number | null)[])[];
    sums: readonly (Asked & { answers: Numbers })[];
  }>;
}

export interface Snapshot extends Record<"seq" | "number" | "firstSeq" | "startedAt" | "beat", number> {
  rules: { target: number; rolls: number; multipliers: Numbers; faces: Numbers };
  switches: Switches;
  pupils: readonly (Named & Status & { id: number; key: string; removed: boolean; erased?: true })[];
  past: readonly RoundSnapshot[];
  round: RoundSnapshot;
  scores: ByPupil<{ wins: number; points: number }>;
  sums: ByPupil<readonly (Asked & { answers: Numbers; undone?: { at: number; replay: boolean } })[]>;
  pairPlay?: PairsSnapshot | undefined;
}

export type PairEvent = Readonly<
  /** All the pairs. One that was there before plays on. */
  | { type: "paired"; at: number; pairs: readonly Numbers[] }
  | { type: "pairs-ended" }
  /** The pupil's face or multiplier, and then any of the computer's. */
  | { type: "pair-moved"; pupil: number; device: number; steps: Numbers; at?: number }
  | { type: "pair-answered"; pupil: number; asked: Asked; answer: number }
  | { type: "pair-restarted"; pupil: number; device: number }
>;

export type ClassEvent = Readonly<
  | ({ type: "joined"; name: string; key: string; addedAt?: number } & Status)
  | { type: "enrolled"; pupils: readonly Named[] }
  | { type: "labelled"; pupil: number; label: string }
  | { type: "cards-dealt"; cards: ByPupil<string> }
  | { type: "card-replaced"; pupil: number; card: string }
  /** With `dealt`, they get a hand in the round that has just begun. */
  | { type: "arrived"; pupil: number; until?: number; dealt?: true }
  | { type: "left" | "left-out" | "removed"; pupil: number }
  | { type: "readmitted"; pupil: number; name: string }
  | { type: "switched"; switches: Partial<Switches> }
  | { type: "chose"; pupil: number; multiplier: number }
  | { type: "answered"; pupil: number; asked: Asked; answer: number }
  /** A roll has a time if it begins a round or follows a break. A round's first leaves out those who came to the lesson and have `gone`. */
  | { type: "rolled"; face: number; at?: number; gone?: Numbers }
  | { type: "retracted" | "revealed" | "restarted" }
  | { type: "next-round"; replay: boolean }
  | PairEvent
  /** Replaces the whole state. Earlier events are deleted, which keeps the list short and lets a name be erased. */
  | { type: "restated"; lesson: Snapshot }
>;

/** What any release may have stored. */
export type StoredEvent = ClassEvent | { type: "restated"; lesson: Omit<Snapshot, "startedAt"> & { startedAt: null } };

interface Circumstances {
  readonly hasBegun: boolean;
  readonly createdAt: number;
  /** For a pupil who came before the upgrade. */
  readonly hereUntil: number;
}

/**
 * The first release gave no roll a time, and the second carried that into its snapshots. Such a lesson takes the date
 * on which its class was made. Neither said when a pupil was last seen, so that is taken to be at the upgrade.
 */
export function upgradeEvent(event: StoredEvent, before: Circumstances): ClassEvent {
  const until = before.hereUntil;
  const leased = <Each extends Status>(pupil: Each): Each => (pupil.away ? pupil : { hereUntil: until, ...pupil });
  if (event.type === "rolled" && !before.hasBegun) return { at: before.createdAt, ...event };
  if (event.type === "joined") return leased(event);
  if (event.type === "arrived") return { until, ...event };
  if (event.type !== "restated") return event;
  const { startedAt, pupils } = event.lesson;
  const upgraded = pupils.map((pupil) => (pupil.erased ? pupil : leased(pupil)));
  return { ...event, lesson: { ...event.lesson, startedAt: startedAt ?? before.createdAt, pupils: upgraded } };
}

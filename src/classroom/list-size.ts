// When a class's list of events is replaced by a snapshot, which keeps it short however much is repeated.
import type { StoredEvent } from "./events.ts";
import type { ClassState } from "./state.ts";

const SHORTEST_TAIL = 128_000;
/** A large snapshot is written less often, so that snapshots cost a fixed share of all writing. */
const TAIL_PER_SNAPSHOT = 1 / 4;
/** What a row costs beside its text, and what one pupil's turn takes in a snapshot. */
const [ROW_BYTES, TURN_BYTES] = [50, 40];

/** In bytes, near enough: the last snapshot, and the events since. */
export interface ListSize {
  readonly snapshot: number;
  readonly tail: number;
}

export const EMPTY_LIST: ListSize = { snapshot: 0, tail: 0 };

/** Showing the choices is a tiny event, so it is counted as the turns that it adds to the state. */
export function sizeAfter(size: ListSize, event: StoredEvent, { round }: ClassState): ListSize {
  const bytes = ROW_BYTES + new TextEncoder().encode(JSON.stringify(event)).length;
  if (event.type === "restated") return { snapshot: bytes, tail: 0 };
  return { ...size, tail: size.tail + bytes + (event.type === "revealed" ? TURN_BYTES * round.players.size : 0) };
}

export function bytesIn({ snapshot, tail }: ListSize): number {
  return snapshot + tail;
}

export function isSnapshotDue({ snapshot, tail }: ListSize): boolean {
  return tail > SHORTEST_TAIL + TAIL_PER_SNAPSHOT * snapshot;
}

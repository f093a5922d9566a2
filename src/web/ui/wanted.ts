import { signal } from "@preact/signals";

/** Where the signed-in player is wanted, by table id. */
export interface Wanted {
  readonly turns: readonly string[];
  readonly offers: readonly string[];
  /** Closed by a GM, for a reason that has not been read on this device. */
  readonly closings: readonly string[];
  /** For a GM: how many of each are at the desk. */
  readonly calls: number;
  readonly approvals: number;
}

export const NOT_WANTED: Wanted = { turns: [], offers: [], closings: [], calls: 0, approvals: 0 };

export const wanted = signal(NOT_WANTED);

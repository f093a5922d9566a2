import { cookie, keyOf } from "../../net/known.ts";
import { freshSalt } from "../../ui/random.ts";
import { recall, recallObject, remember } from "../../ui/storage.ts";

const TABLES_KEPT = 500;

/** The one salt that this device offers for a player's seat. A second would give the server a choice. */
export interface OwnSalt {
  readonly salt: string;
  /** The seq at which the server said that it took it. */
  readonly takenAt?: number;
}

/** What this device has noted of a table, so that it need not take the server's word later. */
export interface TableMemory {
  readonly commitment?: string;
  /** By player. */
  readonly own?: Readonly<Record<string, OwnSalt | undefined>>;
  /** Salts that a player has said came from another device of theirs. */
  readonly vouched?: readonly string[];
  /** Everyone's salts, as they were when play started. */
  readonly salts?: string | undefined;
  readonly rolls?: number | undefined;
  /** The restores that this device has seen: by commitment, the seq at which the backup ended. */
  readonly restores?: Readonly<Record<string, number>> | undefined;
  /** How many rolls that it had seen a restore took away, until the player has read of it. */
  readonly lostRolls?: number | undefined;
  /** This device's latest cut: the seq of what it follows, a hash of the events up to that, and its own seq once taken. */
  readonly lastCut?:
    | { readonly occasion: number; readonly digest: string; readonly salt: string; readonly takenAt?: number }
    | undefined;
  /** The occasion of the last cut that it sent and whose time ran out all the same, and of the last read of. */
  readonly lostCut?: number | undefined;
  readonly lostCutRead?: number | undefined;
  /** Players who have said that another device of theirs cuts here too. */
  readonly elsewhere?: readonly string[];
  /** How many rounds' results have been moved on from. */
  readonly seen?: number;
  /** The last event, and the last line of talk, that have been read. */
  readonly looked?: { readonly seq: number; readonly line: string } | undefined;
  /** Standing orders have been given or turned down, so they are not offered again. */
  readonly ordersOffered?: true;
  /** The table's end has been seen: its result, or a GM's reason for closing it. */
  readonly closingRead?: true | undefined;
  /** How many there had been by then. Another may reopen the game, and bring another result. */
  readonly voids?: number;
  /** That a GM gave the seat to a substitute has been read. */
  readonly replacedRead?: boolean;
}

/** Each person on the device has their own. */
const key = (): string => keyOf("tables", cookie.value);

export function memoryOf(table: string): TableMemory {
  return recallObject<Record<string, TableMemory>>(key())[table] ?? {};
}

export function addToMemory(table: string, change: TableMemory): void {
  const { [table]: old, ...others } = recallObject<Record<string, TableMemory>>(key());
  const recent = Object.fromEntries(Object.entries(others).slice(-TABLES_KEPT));
  remember(key(), { ...recent, [table]: { ...old, ...change } });
}

/** The secret from which this device makes its cuts. Ask long before one is owed, or two tabs could each draw one. */
export function cutKey(): string {
  if (typeof recall("cut-key") !== "string") remember("cut-key", freshSalt());
  return String(recall("cut-key"));
}

import { StoreUnavailable } from "./errors.ts";
import { type Append, project } from "./projections.ts";
import type { Db } from "./schema.ts";
import { findCallers } from "./sessions.ts";
import type { Notify, Store } from "./store.ts";

const MAX_BATCH = 200;

interface Waiting {
  readonly append: Append;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** Commits the appends of one event-loop turn together, so that they share one wait for the disk. */
export class Appender {
  /** Told how many events a commit stored, or null if it failed. */
  onCommit: ((stored: number | null, seconds: number) => void) | undefined;
  readonly #store: Store;
  readonly #waiting: Waiting[] = [];
  #busy = false;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Resolves once the event is durable; to false if its seq was taken first. One at a time for each table. */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ append, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#busy || this.#waiting.length === 0) return;
    this.#busy = true;
    setImmediate(async () => {
      await this.#commit(this.#waiting.splice(0, MAX_BATCH));
      this.#busy = false;
      this.#schedule();
    });
  }

  async #commit(batch: readonly Waiting[]): Promise<void> {
    // In one order everywhere, so that two servers cannot deadlock.
    const appends = batch.map(({ append }) => append).sort((a, b) => (a.after.id < b.after.id ? -1 : 1));
    const start = performance.now();
    try {
      const { refusals, stored } = await this.#store.write(async (transaction, notify) => {
        const refusals = await this.#refusals(transaction, appends);
        const allowed = appends.filter((append) => !refusals.get(append));
        return { refusals, stored: await write(transaction, allowed, notify) };
      });
      this.onCommit?.(stored.size, (performance.now() - start) / 1000);
      for (const { append, resolve, reject } of batch) {
        const refusal = refusals.get(append);
        if (refusal) reject(refusal);
        else resolve(stored.has(append.after.id));
      }
    } catch (error) {
      this.onCommit?.(null, (performance.now() - start) / 1000);
      if (batch.length === 1 || error instanceof StoreUnavailable) for (const { reject } of batch) reject(error);
      // One damaged table must not fail those that happened to move with it.
      else for (const waiting of batch) await this.#commit([waiting]);
    }
  }

  /** Who is acting is checked here, in the transaction, since a session can end while its request is on the way. */
  async #refusals(transaction: Db, appends: readonly Append[]): Promise<Map<Append, Error | undefined>> {
    const warrants = appends.flatMap(({ warrant }) => warrant ?? []);
    if (warrants.length === 0) return new Map();
    await this.#store.lockPlayers(
      transaction,
      warrants.flatMap(({ players }) => players),
      "act",
    );
    const callers = await findCallers(
      transaction,
      warrants.map(({ tokenHash }) => tokenHash),
    );
    return new Map(appends.map((append) => [append, append.warrant?.refusal(callers.get(append.warrant.tokenHash))]));
  }
}

async function write(transaction: Db, appends: readonly Append[], notify: Notify): Promise<Set<string>> {
  if (appends.length === 0) return new Set();
  // The key on table and seq settles double clicks, seat races and rival servers.
  const inserted = await transaction
    .insertInto("events")
    .values(appends.map(({ after, event }) => ({ table_id: after.id, seq: event.seq, data: JSON.stringify(event) })))
    .onConflict((conflict) => conflict.doNothing())
    .returning("table_id")
    .execute();
  const ids = new Set(inserted.map(({ table_id }) => table_id));
  const stored = appends.filter(({ after }) => ids.has(after.id));
  await project(transaction, stored, notify);
  return ids;
}

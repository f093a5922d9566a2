import { StoreUnavailable } from "./errors.ts";
import { type Append, project } from "./projections.ts";
import type { Db } from "./schema.ts";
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
      const stored = await this.#store.write((transaction, notify) => write(transaction, appends, notify));
      this.onCommit?.(stored.size, (performance.now() - start) / 1000);
      for (const { append, resolve } of batch) resolve(stored.has(append.after.id));
    } catch (error) {
      this.onCommit?.(null, (performance.now() - start) / 1000);
      if (batch.length === 1 || error instanceof StoreUnavailable) for (const { reject } of batch) reject(error);
      // One damaged table must not fail those that happened to move with it.
      else for (const waiting of batch) await this.#commit([waiting]);
    }
  }
}

async function write(transaction: Db, appends: readonly Append[], notify: Notify): Promise<Set<string>> {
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

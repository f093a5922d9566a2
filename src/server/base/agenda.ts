import { readWaiting, type Waiting } from "../../store/agenda.ts";
import type { Store } from "../../store/store.ts";

/** Longer than this, and the timekeeper is held up or failing. No other job should wait for it. */
const TRUSTED_MS = 500;

/** Spares each job of a quiet server from asking for itself whether it has work. The timekeeper reads it for all. */
export class Agenda {
  readonly #store: Store;
  #waiting: Waiting | undefined;
  #readAt = 0;
  #changedAt = 0;

  constructor(store: Store) {
    this.#store = store;
    store.onNotice(() => {
      this.#changedAt = performance.now();
    });
  }

  async read(now: number): Promise<void> {
    const began = performance.now();
    this.#waiting = await readWaiting(this.#store.db, now);
    this.#readAt = began;
  }

  /** False only if there was none just now, and no word of any change has come since. */
  mayHave(work: keyof Waiting): boolean {
    const isCurrent = this.#changedAt < this.#readAt && performance.now() - this.#readAt < TRUSTED_MS;
    return !isCurrent || this.#waiting?.[work] !== null;
  }
}

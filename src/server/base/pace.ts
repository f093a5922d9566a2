import { performance } from "node:perf_hooks";
import { setImmediate, setTimeout } from "node:timers/promises";

/** The rest that may be owed, so that a little work on a quiet server is not slowed at all. */
const CREDIT_MS = 600;
/** A few long rests leave a whole move room to pass, where many short ones would not. */
const SHORTEST_REST_MS = 30;
const LONGEST_REST_MS = 2000;

/** Time in which the event loop was not waiting, so a wait for the database or for a rest is not taken for work. */
const busyTime = (): number => performance.eventLoopUtilization().active;

/** Holds a series of jobs to a share of the server's time. */
export class Pace {
  readonly #share: number;
  #restedAt = 0;

  /** With a quarter, most moves never meet the work. */
  constructor(share = 1 / 4) {
    this.#share = share;
  }

  /** Waits out what earlier jobs owe. Other work always gets a turn of the event loop. */
  async rest(): Promise<void> {
    await setImmediate();
    const owed = this.#restedAt - CREDIT_MS - performance.now();
    if (owed > 0) await setTimeout(Math.max(owed, SHORTEST_REST_MS));
  }

  /** What the caller does with the result in the same turn, such as writing it as JSON, counts as the job's work. */
  async run<Value>(job: () => Value | Promise<Value>): Promise<Value> {
    const [began, before] = [performance.now(), busyTime()];
    try {
      return await job();
    } finally {
      globalThis.setImmediate(() => {
        const due = Math.max(this.#restedAt, began) + (busyTime() - before) / this.#share;
        this.#restedAt = Math.min(due, performance.now() + CREDIT_MS + LONGEST_REST_MS);
      });
    }
  }
}

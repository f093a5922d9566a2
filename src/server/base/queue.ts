import pLimit from "p-limit";
import { message } from "../../core/message.ts";
import { tooMany } from "./problems.ts";

const MAX_WAITING = 1000;

/** Runs jobs one after another, and refuses a backlog. */
export class Queue {
  readonly #limit = pLimit(1);

  get isEmpty(): boolean {
    return this.#limit.activeCount + this.#limit.pendingCount === 0;
  }

  run<Value>(job: () => Promise<Value>): Promise<Value> {
    if (this.#limit.pendingCount >= MAX_WAITING) return Promise.reject(tooMany(message("too-much-waiting")));
    return this.#limit(job);
  }
}

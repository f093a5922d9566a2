import { message } from "../../core/message.ts";
import { tooMany } from "./problems.ts";

const MAX_WAITING = 1000;

/** Runs jobs one after another. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  get isEmpty(): boolean {
    return this.#waiting === 0;
  }

  run<Value>(job: () => Promise<Value>): Promise<Value> {
    if (this.#waiting >= MAX_WAITING) return Promise.reject(tooMany(message("too-much-waiting")));
    const done = this.#waiting++ === 0 ? job() : this.#last.then(job);
    const leave = (): void => {
      this.#waiting--;
    };
    this.#last = done.then(leave, leave);
    return done;
  }
}

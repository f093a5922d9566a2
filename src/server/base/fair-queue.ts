import { message } from "../../core/message.ts";
import { tooMany } from "./problems.ts";

/** More than an address may have sockets, since a whole school's can arrive at once. */
const MAX_WAITING = { perAddress: 5000, inAll: 50_000 };

/** Runs a few costly jobs at once. Addresses take turns, so one with many waiting delays another by a single job. */
export class FairQueue {
  /** In the order of their next turns. */
  readonly #waiting = new Map<string, (() => void)[]>();
  #free: number;
  #size = 0;

  constructor(atOnce: number) {
    this.#free = atOnce;
  }

  async run<Value>(address: string, job: () => Promise<Value>): Promise<Value> {
    if (this.#free > 0) this.#free--;
    else await this.#turnOf(address);
    try {
      return await job();
    } finally {
      this.#passOn();
    }
  }

  #turnOf(address: string): Promise<void> {
    const own = this.#waiting.get(address) ?? [];
    if (own.length >= MAX_WAITING.perAddress || this.#size >= MAX_WAITING.inAll)
      throw tooMany(message("too-much-waiting"));
    this.#waiting.set(address, own);
    this.#size++;
    return new Promise((start) => own.push(start));
  }

  #passOn(): void {
    const [next] = this.#waiting;
    if (!next) {
      this.#free++;
      return;
    }
    const [address, own] = next;
    this.#waiting.delete(address);
    this.#size--;
    own.shift()?.();
    if (own.length > 0) this.#waiting.set(address, own);
  }
}

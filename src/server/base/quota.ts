import type { Words } from "../../core/message.ts";
import { tooMany } from "./problems.ts";

interface Limits {
  readonly inAll: number;
  readonly perAddress: number;
  /** What to tell whoever is refused. */
  readonly full: Words;
}

/** A limited number of something, of which no address can hold more than its share. */
export class Quota {
  readonly #limits: Limits;
  readonly #held = new Map<string, number>();
  #size = 0;

  constructor(limits: Limits, rateLimit: boolean) {
    this.#limits = rateLimit ? limits : { ...limits, perAddress: limits.inAll };
  }

  check(address: string): void {
    const { inAll, perAddress, full } = this.#limits;
    if (this.#size >= inAll || (this.#held.get(address) ?? 0) >= perAddress) throw tooMany(full);
  }

  /** Returns the function that releases it. */
  take(address: string): () => void {
    this.#count(address, 1);
    return () => this.#count(address, -1);
  }

  #count(address: string, change: number): void {
    const count = (this.#held.get(address) ?? 0) + change;
    this.#size += change;
    if (count > 0) this.#held.set(address, count);
    else this.#held.delete(address);
  }
}

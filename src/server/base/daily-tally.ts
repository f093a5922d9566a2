import { DAY_MS } from "../../core/days.ts";

/** How much each address has used of something today. Like the rate limits, it is this server's own count. */
export class DailyTally {
  readonly #used = new Map<string, number>();
  #endsAt = 0;

  of(address: string): number {
    if (performance.now() >= this.#endsAt) {
      this.#used.clear();
      this.#endsAt = performance.now() + DAY_MS;
    }
    return this.#used.get(address) ?? 0;
  }

  /** What is given back is taken off, but earns no credit. */
  add(address: string, amount: number): void {
    this.#used.set(address, Math.max(0, this.of(address) + amount));
  }
}

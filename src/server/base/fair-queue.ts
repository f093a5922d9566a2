/** Runs a few costly jobs at once. Addresses take turns, so one with many waiting delays another by a single job. */
export class FairQueue {
  /** In the order of their next turns. */
  readonly #waiting = new Map<string, (() => void)[]>();
  #free: number;

  constructor(atOnce: number) {
    this.#free = atOnce;
  }

  async run<Value>(address: string, job: () => Promise<Value>): Promise<Value> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#waiting.set(address, [...(this.#waiting.get(address) ?? []), start]));
    try {
      return await job();
    } finally {
      this.#passOn();
    }
  }

  #passOn(): void {
    const [next] = this.#waiting;
    if (!next) {
      this.#free++;
      return;
    }
    const [address, [start, ...rest]] = next;
    this.#waiting.delete(address);
    if (rest.length > 0) this.#waiting.set(address, rest);
    start?.();
  }
}

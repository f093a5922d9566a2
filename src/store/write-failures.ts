/** A blip is not a failure of the site, so it takes this many within the window. */
const FAILURES = 3;
const WINDOW_MS = 30_000;

/** The latest writes that the database did not take. Successes between them prove nothing: a small write may still fit. */
export class WriteFailures {
  /** All that there have been. */
  count = 0;
  #latest: { at: number; reason: string }[] = [];

  note(reason: string): void {
    this.count++;
    this.#latest = [{ at: performance.now(), reason }, ...this.#latest].slice(0, FAILURES);
  }

  clear(): void {
    this.#latest = [];
  }

  /** Why writes are failing, if they are. */
  get reason(): string | undefined {
    const recent = this.#latest.filter(({ at }) => performance.now() - at < WINDOW_MS);
    return recent.length === FAILURES ? recent[0]?.reason : undefined;
  }
}

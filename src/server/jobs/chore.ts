import { reasonOf } from "../base/health.ts";
import { Loop } from "../base/loop.ts";
import type { Services } from "../services.ts";

const LONGEST_REST_MS = 60_000;

type Work = (stopping: AbortSignal) => Promise<unknown>;

/** A piece of upkeep that runs by itself. When it fails, the host is told, it rests, and nothing else stops. */
export class Chore {
  readonly #services: Services;
  readonly #name: string;
  readonly #everyMs: number;
  readonly #work: Work;
  readonly #mayHaveWork: () => boolean;
  readonly #loop: Loop;
  readonly #stopping = new AbortController();
  #failure: { reason: string; count: number; restUntil: number } | undefined;

  /** The name begins a sentence. */
  constructor(services: Services, name: string, everyMs: number, work: Work, mayHaveWork = (): boolean => true) {
    this.#services = services;
    this.#name = name;
    this.#everyMs = everyMs;
    this.#work = work;
    this.#mayHaveWork = mayHaveWork;
    this.#loop = new Loop(() => this.#attempt(), services.log);
    services.health.watch(() => this.#failure && { what: "chore", reason: `${name} failed: ${this.#failure.reason}` });
  }

  start(): void {
    this.#loop.start(this.#everyMs, () => this.#failure !== undefined || this.#mayHaveWork());
    this.run();
  }

  /** At once, even if it is resting. */
  run(): Promise<void> {
    if (this.#failure) this.#failure.restUntil = 0;
    return this.#loop.run();
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    return this.#loop.stop();
  }

  async #attempt(): Promise<void> {
    if (performance.now() < (this.#failure?.restUntil ?? 0)) return;
    try {
      await this.#work(this.#stopping.signal);
      this.#failure = undefined;
    } catch (error) {
      const count = (this.#failure?.count ?? 0) + 1;
      const restUntil = performance.now() + Math.min(LONGEST_REST_MS, 500 * 2 ** count);
      this.#failure = { reason: reasonOf(error), count, restUntil };
      this.#services.log.warn({ chore: this.#name, cause: this.#failure.reason }, "a chore failed");
    }
  }
}

import type { FastifyBaseLogger } from "fastify";
import { problemOf } from "./problems.ts";
import { Queue } from "./queue.ts";

/** Repeats a job, never twice at once. A failure is logged, and the next run tries again. */
export class Loop {
  readonly #job: () => Promise<void>;
  readonly #log: FastifyBaseLogger;
  readonly #queue = new Queue();
  #timer: NodeJS.Timeout | undefined;

  constructor(job: () => Promise<void>, log: FastifyBaseLogger) {
    this.#job = job;
    this.#log = log;
  }

  /** A turn at which it surely has no work is skipped. */
  start(everyMs: number, mayHaveWork = (): boolean => true): void {
    this.#timer = setInterval(() => this.#queue.isEmpty && mayHaveWork() && this.run(), everyMs).unref();
  }

  async run(): Promise<void> {
    await this.#queue.run(this.#job).catch((error: unknown) => problemOf(error, this.#log));
  }

  /** Resolves when a run under way has ended. */
  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.#queue.run(async () => {});
  }
}

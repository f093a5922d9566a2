import { setImmediate } from "node:timers/promises";
import { tablesToSolve, type Unsolved } from "../../store/tables.ts";
import { problemOf } from "../base/problems.ts";
import type { Services } from "../services.ts";

const CANDIDATES = 2000;
/** Roughly, to weigh a solve that is yet to be done against those that have been timed. */
const WORK_PER_MS = 50_000;

/** Whoever would then have had the least of the solver's time. So light rules go first, and makers take turns. */
export function nextToSolve(waiting: readonly Unsolved[], spent: ReadonlyMap<string, number>): Unsolved | undefined {
  const endsAt = ({ maker, work }: Unsolved): number => (spent.get(maker) ?? 0) + work / WORK_PER_MS;
  return waiting.reduce<Unsolved | undefined>(
    (best, table) => (best && endsAt(best) <= endsAt(table) ? best : table),
    undefined,
  );
}

/**
 * Perfect bots under visitors' own rules, which can take seconds to solve. They wait in the database and are taken one
 * at a time, so however many there are, they hold up nothing but each other.
 */
export class SolverQueue {
  readonly #services: Services;
  readonly #attend: (id: string) => Promise<void>;
  #running: Promise<void> | undefined;
  #closing = false;

  constructor(services: Services, attend: (id: string) => Promise<void>) {
    this.#services = services;
    this.#attend = attend;
  }

  /** Resolves when nobody is waiting. */
  work(): Promise<void> {
    this.#running ??= this.#run()
      .catch((error: unknown) => void problemOf(error, this.#services.log))
      .finally(() => {
        this.#running = undefined;
      });
    return this.#running;
  }

  async close(): Promise<void> {
    this.#closing = true;
    await this.#running;
  }

  async #run(): Promise<void> {
    const { store, now } = this.#services;
    const spent = new Map<string, number>();
    while (!this.#closing) {
      const next = nextToSolve(await tablesToSolve(store.db, now(), CANDIDATES), spent);
      if (!next) return;
      const start = performance.now();
      await this.#attend(next.id);
      spent.set(next.maker, (spent.get(next.maker) ?? 0) + performance.now() - start);
      // SQLite answers without yielding.
      await setImmediate();
    }
  }
}

import type { FastifyBaseLogger } from "fastify";
import { findClass } from "../../store/classes.ts";
import { DailyTally } from "../base/daily-tally.ts";
import { found } from "../base/problems.ts";
import { type ClassServices, LiveClass } from "./live-class.ts";
import { Streams } from "./stream.ts";

/** Of events, in classes that nobody is using. In memory they take a few times as much. */
const IDLE_BYTES_KEPT = 30_000_000;

interface Options extends Omit<ClassServices, "added"> {
  readonly log: FastifyBaseLogger;
  readonly rateLimit: boolean;
}

/** The classes in memory. One that has just been opened may be stale or gone: `read` or `write` finds out. */
export class Classes extends Streams<LiveClass> {
  readonly #services: ClassServices;

  constructor({ log, rateLimit, ...services }: Options) {
    super(log);
    this.#services = { ...services, added: rateLimit ? new DailyTally() : undefined };
    services.store.onNotice((notice) => notice.kind === "class" && this.cached.get(notice.id)?.changed(notice.seq));
  }

  override tidy(): void {
    super.tidy();
    for (const live of this.cached.values()) live.checkLeases();
  }

  protected async load(id: string): Promise<LiveClass> {
    const { store, now } = this.#services;
    const live = await new LiveClass(this.#services, found(await findClass(store.db, "id", id, now()), "class")).load();
    this.#makeRoom();
    return live;
  }

  #makeRoom(): void {
    const idle = [...this.cached].filter(([, live]) => live.isIdle).sort(([, a], [, b]) => b.usedAt - a.usedAt);
    let bytes = 0;
    for (const [id, live] of idle) {
      bytes += live.bytes;
      if (bytes > IDLE_BYTES_KEPT) this.cached.delete(id);
    }
  }
}

import type { FastifyBaseLogger } from "fastify";
import { findClass } from "../../store/classes.ts";
import { found } from "../base/problems.ts";
import { type ClassServices, LiveClass } from "./live-class.ts";
import { Streams } from "./stream.ts";

/** The classes in memory. One that has just been opened may be stale or gone: `read` or `write` finds out. */
export class Classes extends Streams<LiveClass> {
  readonly #services: ClassServices;

  constructor({ log, ...services }: ClassServices & { readonly log: FastifyBaseLogger }) {
    super(log);
    this.#services = services;
    services.store.onNotice((notice) => notice.kind === "class" && this.cached.get(notice.id)?.changed(notice.seq));
  }

  override tidy(): void {
    super.tidy();
    for (const live of this.cached.values()) live.checkLeases();
  }

  protected async load(id: string): Promise<LiveClass> {
    const { store, now } = this.#services;
    return new LiveClass(this.#services, found(await findClass(store.db, "id", id, now()), "class"));
  }
}

import type { FastifyBaseLogger } from "fastify";
import { findClass } from "../../store/classes.ts";
import type { ClassRow } from "../../store/schema.ts";
import { found } from "../base/problems.ts";
import { type ClassServices, LiveClass } from "./live-class.ts";
import { Streams } from "./stream.ts";

/** The way to every class. */
export class Classes extends Streams<LiveClass> {
  readonly #services: ClassServices;

  constructor({ log, ...services }: ClassServices & { readonly log: FastifyBaseLogger }) {
    super(log);
    this.#services = services;
    services.store.onNotice((notice) => notice.kind === "class" && this.cached.get(notice.id)?.changed());
  }

  /** The class with every change that any server has committed. Unlike a table, it may have gone since it was loaded. */
  override async open(id: string): Promise<LiveClass> {
    const row = await this.#row(id);
    const live = await super.open(id);
    live.row = row;
    await live.read();
    return live;
  }

  /** For a socket's handler, straight after `open`. */
  opened(id: string): LiveClass {
    return found(this.cached.get(id), "class");
  }

  protected async load(id: string): Promise<LiveClass> {
    return new LiveClass(this.#services, await this.#row(id));
  }

  async #row(id: string): Promise<ClassRow> {
    const { store, now } = this.#services;
    return found(await findClass(store.db, "id", id, now()), "class");
  }
}

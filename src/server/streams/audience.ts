import type { FastifyBaseLogger } from "fastify";
import { newId } from "../../store/ids.ts";
import type { Store } from "../../store/store.ts";
import { endLook, forgetOldLooks, saveLooks, subscribers } from "../../store/subscriptions.ts";
import { Loop } from "../base/loop.ts";
import { problemOf } from "../base/problems.ts";

const RENEW_MS = 20_000;
const LOOK_MS = 50_000;

interface Look {
  readonly id: string;
  readonly table_id: string;
  readonly player_id: string;
}

/**
 * Who takes notices, so that a move at a table where nobody does costs nothing more; and which of them are looking at a
 * table here, which is stored for whichever server has a notice for them.
 */
export class Audience {
  readonly #store: Store;
  readonly #log: FastifyBaseLogger;
  readonly #now: () => number;
  readonly #loop: Loop;
  /** It may hold some who have since stopped. */
  #subscribed = new Set<string>();
  readonly #looks = new Set<Look>();

  constructor(store: Store, log: FastifyBaseLogger, now: () => number) {
    this.#store = store;
    this.#log = log;
    this.#now = now;
    this.#loop = new Loop(async () => {
      await forgetOldLooks(store.db, now(), LOOK_MS);
      await this.#save([...this.#looks]);
    }, log);
    store.onNotice((notice) => {
      if (notice.kind === "missed") this.#quietly(this.#load());
      if (notice.kind !== "subscribed") return;
      this.#subscribed.add(notice.id);
      this.#quietly(this.#save([...this.#looks].filter(({ player_id }) => player_id === notice.id)));
    });
  }

  async start(): Promise<void> {
    await this.#load();
    this.#loop.start(RENEW_MS);
  }

  stop(): Promise<void> {
    return this.#loop.stop();
  }

  has(player: string): boolean {
    return this.#subscribed.has(player);
  }

  /** Until the returned function is called. */
  look(table: string, player: string): () => void {
    const look = { id: newId(), table_id: table, player_id: player };
    this.#looks.add(look);
    const saved = this.#save([look]);
    this.#quietly(saved);
    return () => {
      if (this.#looks.delete(look) && this.has(player))
        this.#quietly(saved.then(() => endLook(this.#store.db, look.id)));
    };
  }

  async #load(): Promise<void> {
    for (const player of await subscribers(this.#store.db)) this.#subscribed.add(player);
  }

  #save(looks: readonly Look[]): Promise<void> {
    const until = this.#now() + LOOK_MS;
    return saveLooks(
      this.#store.db,
      looks.filter(({ player_id }) => this.has(player_id)).map((look) => ({ ...look, until })),
    );
  }

  #quietly(work: Promise<unknown>): void {
    work.catch((error: unknown) => problemOf(error, this.#log));
  }
}

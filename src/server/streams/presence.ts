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
 * Which players have a push subscription, so that a move at a table where nobody has costs nothing more. It also stores
 * which of them are looking at a table, so that no server sends them a notice about it.
 */
export class Presence {
  readonly #store: Store;
  readonly #log: FastifyBaseLogger;
  readonly #now: () => number;
  readonly #loop: Loop;
  /** It may hold some who have since stopped. */
  #subscribed = new Set<string>();
  /** Each with the function that ends it. */
  readonly #looks = new Map<Look, () => void>();
  readonly #writing = new Set<Promise<unknown>>();

  constructor(store: Store, log: FastifyBaseLogger, now: () => number) {
    this.#store = store;
    this.#log = log;
    this.#now = now;
    this.#loop = new Loop(async () => {
      await forgetOldLooks(store.db, now(), LOOK_MS);
      await this.#save([...this.#looks.keys()]);
    }, log);
    store.onNotice((notice) => {
      if (notice.kind === "missed") this.#quietly(this.#load());
      if (notice.kind !== "subscribed") return;
      this.#subscribed.add(notice.id);
      this.#quietly(this.#save([...this.#looks.keys()].filter(({ player_id }) => player_id === notice.id)));
    });
  }

  async start(): Promise<void> {
    await this.#load();
    this.#loop.start(RENEW_MS);
  }

  /** A socket may close after the store has, and a look left behind would hold back notices after a restart. */
  async stop(): Promise<void> {
    await this.#loop.stop();
    for (const end of this.#looks.values()) end();
    await Promise.all(this.#writing);
  }

  isSubscribed(player: string): boolean {
    return this.#subscribed.has(player);
  }

  /** Until the returned function is called. */
  look(table: string, player: string): () => void {
    const look = { id: newId(), table_id: table, player_id: player };
    const saved = this.#save([look]);
    this.#quietly(saved);
    const end = (): void => {
      if (this.#looks.delete(look) && this.isSubscribed(player))
        this.#quietly(saved.then(() => endLook(this.#store.db, look.id)));
    };
    this.#looks.set(look, end);
    return end;
  }

  async #load(): Promise<void> {
    for (const player of await subscribers(this.#store.db)) this.#subscribed.add(player);
  }

  #save(looks: readonly Look[]): Promise<void> {
    const until = this.#now() + LOOK_MS;
    return saveLooks(
      this.#store.db,
      looks.filter(({ player_id }) => this.isSubscribed(player_id)).map((look) => ({ ...look, until })),
    );
  }

  #quietly(work: Promise<unknown>): void {
    const settled = work
      .catch((error: unknown) => problemOf(error, this.#log))
      .finally(() => this.#writing.delete(settled));
    this.#writing.add(settled);
  }
}

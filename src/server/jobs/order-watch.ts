import { tablesWithOrdersDue, tablesWithOrdersDueAmong, tablesWithUnseenOrders } from "../../store/orders.ts";
import type { Store } from "../../store/store.ts";
import type { Agenda } from "../base/agenda.ts";
import type { Services } from "../services.ts";

/** In case a server stopped just after a move, and word of it never came here. */
const SEARCH_EVERY_MS = 60_000;

/**
 * Finds the tables whose orders must be looked at. The database always knows, but searching all orders is slow, so
 * while this server hears of every move it asks only about the tables that have moved.
 */
export class OrderWatch {
  readonly #store: Store;
  readonly #agenda: Agenda;
  #moved = new Set<string>();
  #searchAt = 0;
  #failedWrites = 0;

  constructor({ store, agenda }: Services) {
    this.#agenda = agenda;
    this.#store = store;
    store.onNotice((notice) => {
      if (notice.kind === "table") this.#moved.add(notice.id);
      else if (notice.kind === "missed") this.#searchAt = 0;
    });
  }

  /** A table is given again and again, until its orders have been seen. */
  async due(limit: number): Promise<string[]> {
    const moved = [...this.#moved];
    this.#moved = new Set();
    try {
      const due = await (this.#mustSearch() ? this.#search(limit) : this.#ask(moved, limit));
      for (const id of due) this.#moved.add(id);
      return due.slice(0, limit);
    } catch (error) {
      this.#searchAt = 0;
      throw error;
    }
  }

  /** A write that failed may have been stored, and sends no notice. */
  #mustSearch(): boolean {
    return performance.now() >= this.#searchAt || this.#store.failures.count !== this.#failedWrites;
  }

  async #search(limit: number): Promise<string[]> {
    this.#searchAt = performance.now() + SEARCH_EVERY_MS;
    this.#failedWrites = this.#store.failures.count;
    const due = await tablesWithOrdersDue(this.#store.db, limit);
    if (due.length === limit) this.#searchAt = 0;
    return due;
  }

  async #ask(moved: readonly string[], limit: number): Promise<string[]> {
    const { db } = this.#store;
    const unseen = this.#agenda.mayHave("unseenOrders") ? await tablesWithUnseenOrders(db, limit) : [];
    return [...new Set([...(await tablesWithOrdersDueAmong(db, moved)), ...unseen])];
  }
}

import type { Db } from "./schema.ts";

/** Word that something has been committed. `missed` means that some notices may have been lost. */
export type Notice =
  | { readonly kind: "table"; readonly id: string; readonly seq: number; readonly players: readonly string[] }
  | { readonly kind: "player" | "class"; readonly id: string }
  | { readonly kind: "lobby" | "missed" };

export type Notify = (notice: Notice) => void;

/** Carries notices between servers that share a database. */
export interface Relay {
  send(transaction: Db, notices: readonly Notice[]): Promise<void>;
  listen(receive: Notify): Promise<void>;
  close(): Promise<void>;
}

export class Store {
  readonly db: Db;
  readonly #relay: Relay | undefined;
  readonly #listeners: Notify[] = [];

  constructor(db: Db, relay?: Relay) {
    this.db = db;
    this.#relay = relay;
  }

  /** One transaction. Its notices go out only once it is durably committed. */
  async write<Value>(work: (transaction: Db, notify: Notify) => Promise<Value>): Promise<Value> {
    const notices: Notice[] = [];
    const value = await this.db.transaction().execute(async (transaction) => {
      const done = await work(transaction, (notice) => notices.push(notice));
      if (notices.length > 0) await this.#relay?.send(transaction, notices);
      return done;
    });
    for (const notice of notices) this.#tell(notice);
    return value;
  }

  onNotice(listener: Notify): void {
    this.#listeners.push(listener);
  }

  /** Starts hearing of what other servers commit. */
  async listen(): Promise<void> {
    await this.#relay?.listen((notice) => this.#tell(notice));
  }

  async close(): Promise<void> {
    await this.#relay?.close();
    await this.db.destroy();
  }

  #tell(notice: Notice): void {
    for (const listener of this.#listeners) listener(notice);
  }
}

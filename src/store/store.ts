import { sql } from "kysely";
import pRetry, { type Options } from "p-retry";
import { StoreUnavailable } from "./errors.ts";
import type { Db } from "./schema.ts";
import { sharingCommits, type Transact } from "./shared-commits.ts";

const RETRIES: Options = {
  retries: 2,
  minTimeout: 0,
  shouldRetry: ({ error }) => error instanceof StoreUnavailable && error.retryable,
};

/** Word that something has been committed. `missed` means that some notices may have been lost. */
export type Notice =
  | { readonly kind: "table"; readonly id: string; readonly seq: number; readonly players: readonly string[] }
  | { readonly kind: "player" | "subscribed" | "talk"; readonly id: string }
  /** A name or level has changed, through a move at `table` or away from any. */
  | { readonly kind: "person"; readonly id: string; readonly table?: string }
  | { readonly kind: "class"; readonly id: string; readonly seq?: number; readonly erased?: boolean }
  | { readonly kind: "lobby" | "missed" };

export type Notify = (notice: Notice) => void;

/** Carries notices between servers that share a database. */
export interface Relay {
  send(transaction: Db, notices: readonly Notice[]): Promise<void>;
  listen(receive: Notify): Promise<void>;
  close(): Promise<void>;
}

/** Overwrites the copies of erased names that a database keeps in its files. */
export interface Scrubber {
  noteErasure(): void;
  scrub(): Promise<void>;
}

/** What differs between the kinds of database. */
export interface Engine {
  readonly beginSnapshot: string;
  /** Absent where transactions take turns anyway. Those that are waiting then share a commit. */
  readonly locks?: {
    lockPlayers(transaction: Db, players: readonly string[]): Promise<void>;
    tryLocks(transaction: Db, actors: readonly string[], others: readonly string[]): Promise<string[]>;
  };
  readonly relay?: Relay;
  readonly scrubber?: Scrubber;
  /** Something that works today, and that the host should mend. */
  readonly warning?: string | undefined;
}

export class Store {
  readonly db: Db;
  readonly #engine: Engine;
  readonly #relay: Relay | undefined;
  readonly #transact: Transact;
  readonly #listeners: Notify[] = [];

  constructor(db: Db, engine: Engine) {
    this.db = db;
    this.#engine = engine;
    this.#relay = engine.relay;
    this.#transact = engine.locks ? (work) => db.transaction().execute(work) : sharingCommits(db);
  }

  get warning(): string | undefined {
    return this.#engine.warning;
  }

  /**
   * For a change to who players are or what they may do, until the transaction ends. Take it before anything else, so
   * that two servers cannot deadlock.
   */
  async lockPlayers(transaction: Db, players: readonly string[]): Promise<void> {
    await this.#engine.locks?.lockPlayers(transaction, players);
  }

  /**
   * Keeps `actors` from changing, though others may act as them too, and takes `others` for itself. It waits for
   * nothing, and returns those that someone else holds.
   */
  async tryLocks(transaction: Db, actors: readonly string[], others: readonly string[]): Promise<Set<string>> {
    return new Set(await this.#engine.locks?.tryLocks(transaction, actors, others));
  }

  /** One transaction. Its notices go out only once it is durably committed. */
  write<Value>(work: (transaction: Db, notify: Notify) => Promise<Value>): Promise<Value> {
    return pRetry(async () => {
      const notices: Notice[] = [];
      const value = await this.#transact(async (transaction) => {
        const done = await work(transaction, (notice) => notices.push(notice));
        if (notices.length > 0) await this.#relay?.send(transaction, notices);
        return done;
      });
      for (const notice of notices) this.#tell(notice);
      return value;
    }, RETRIES);
  }

  /** Reads the store as it was at one instant, while servers go on writing. */
  snapshot<Value>(work: (db: Db) => Promise<Value>): Promise<Value> {
    return this.db.connection().execute(async (connection) => {
      await sql.raw(this.#engine.beginSnapshot).execute(connection);
      try {
        return await work(connection);
      } finally {
        await sql`rollback`.execute(connection);
      }
    });
  }

  /** For a server, once children's data has been erased. It does nothing otherwise. */
  async scrub(): Promise<void> {
    await this.#engine.scrubber?.scrub();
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
    if (notice.kind === "class" && notice.erased) this.#engine.scrubber?.noteErasure();
    for (const listener of this.#listeners) listener(notice);
  }
}

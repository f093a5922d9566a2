// Makes erased names unreadable in SQLite's files.
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import pLimit from "p-limit";
import { at } from "../core/lists.ts";
import type { Db } from "./schema.ts";
import type { Scrubber } from "./store.ts";

/** However fast erasures come, rewriting takes at most a tenth of the server's time. */
const REST_PER_WORK = 9;

/**
 * SQLite zeroes a deleted row and a freed page, but not the copies left in pages that a row has moved out of. Emptying
 * the table frees all its pages, which is why names have a small table of their own.
 */
const REWRITE_NAMES = [
  "create temp table kept_names as select * from class_names",
  "delete from class_names",
  "insert into class_names select * from kept_names",
  "drop table kept_names",
];

/** The log holds earlier versions of pages. False if another process is reading it, which is not waited for. */
function emptyLog(db: Db): Promise<boolean> {
  return db.connection().execute(async (connection) => {
    const { timeout } = at((await sql<{ timeout: number }>`pragma busy_timeout`.execute(connection)).rows, 0);
    await sql`pragma busy_timeout = 0`.execute(connection);
    try {
      return (await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(connection)).rows[0]?.busy === 0;
    } finally {
      await sql`pragma busy_timeout = ${sql.lit(timeout)}`.execute(connection);
    }
  });
}

export class SqliteScrubber implements Scrubber {
  readonly #db: Db;
  /** True at the start, since a server may have been killed between erasing and scrubbing. */
  #rewriteDue = true;
  #logDue = false;
  #restUntil = 0;
  readonly #oneAtATime = pLimit(1);

  constructor(db: Db) {
    this.#db = db;
  }

  noteErasure(): void {
    this.#rewriteDue = true;
  }

  scrub(): Promise<void> {
    return this.#oneAtATime(() => this.#doWhatIsDue());
  }

  async emptyLog(): Promise<void> {
    await emptyLog(this.#db);
  }

  async #doWhatIsDue(): Promise<void> {
    try {
      if (this.#rewriteDue) await this.#rewrite();
      if (this.#logDue) this.#logDue = !(await emptyLog(this.#db));
    } catch (error) {
      // The next call tries again.
      this.#rewriteDue = true;
      throw error;
    }
  }

  async #rewrite(): Promise<void> {
    await setTimeout(Math.max(0, this.#restUntil - performance.now()));
    await this.#db.transaction().execute(async (transaction) => {
      this.#rewriteDue = false;
      this.#logDue = true;
      const start = performance.now();
      for (const statement of REWRITE_NAMES) await sql.raw(statement).execute(transaction);
      this.#restUntil = performance.now() + REST_PER_WORK * (performance.now() - start);
    });
  }
}

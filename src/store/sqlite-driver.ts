import { DatabaseSync } from "@photostructure/sqlite";
import { type DialectAdapter, Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement } from "kysely";
import { LRUCache } from "lru-cache";
import { StoreUnavailable } from "./errors.ts";
import type { Db, Schema } from "./schema.ts";

const CACHED_STATEMENTS = 500;
const BUSY_MS = 5000;

/** Matched by message, since the driver gives no code for a statement that returns rows. */
const UNAVAILABLE =
  /^(database (table )?is locked|locking protocol|database or disk is full|disk I\/O error|out of memory|attempt to write a readonly|unable to open database|database disk image is malformed|malformed database schema|file is not a database)/;

/** SQLite can roll back schema changes, so a migration cut short leaves nothing behind. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new AtomicAdapter();
  }
}

function guarded<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw UNAVAILABLE.test((error as Error).message) ? new StoreUnavailable(error) : error;
  }
}

/** `file` is a path or a `file:` URI. With "", it is a private temporary file that SQLite itself deletes. */
export function connectSqlite(file: string): Db {
  const connection = guarded(() => new DatabaseSync(file, { timeout: BUSY_MS }));

  let isShutOut = false;

  /** Waiting for a lock blocks every read too, so after one wait in vain there is none until a write gets through. */
  function begin<Value>(run: () => Value): Value {
    const wasShutOut = isShutOut;
    try {
      const result = run();
      isShutOut = false;
      return result;
    } catch (error) {
      isShutOut ||= (error as Error).message === "database is locked";
      throw error;
    } finally {
      if (isShutOut !== wasShutOut) connection.exec(`pragma busy_timeout = ${isShutOut ? 0 : BUSY_MS}`);
    }
  }

  function compile(text: string): SqliteStatement {
    // Taking the write lock at once makes another process wait for it, where an upgrade would fail.
    const statement = connection.prepare(text === "begin" ? "begin immediate" : text);
    const all = (values: readonly unknown[]): unknown[] => guarded(() => statement.all(...values));
    return {
      reader: statement.columns().length > 0,
      all,
      iterate: (values) => all(values).values(),
      run(values) {
        // A full disk rolls back by itself, and a second rollback would hide the cause.
        if (text === "rollback" && !connection.isTransaction) return { changes: 0, lastInsertRowid: 0 };
        const run = (): ReturnType<typeof statement.run> => statement.run(...values);
        return guarded(() => (text === "begin" ? begin(run) : run()));
      },
    };
  }

  function close(): void {
    try {
      connection.exec("pragma busy_timeout = 0; pragma wal_checkpoint(truncate)");
    } catch {
      // The disk is full or the file is damaged. The log stays, and the next start reads it.
    }
    connection.close();
  }

  const statements = new LRUCache<string, SqliteStatement>({ max: CACHED_STATEMENTS, memoMethod: compile });
  const prepare = (text: string): SqliteStatement => guarded(() => statements.memo(text));
  return new Kysely<Schema>({ dialect: new Dialect({ database: { prepare, close } }) });
}

/** Takes the system's lock on a file, which ends with the process. Returns its release, or null if another holds it. */
export function tryLockFile(file: string): (() => void) | null {
  const connection = guarded(() => new DatabaseSync(file));
  try {
    guarded(() => connection.exec("pragma journal_mode = memory; begin exclusive"));
    return () => connection.close();
  } catch (error) {
    connection.close();
    if ((error as Error).message === "database is locked") return null;
    throw error;
  }
}

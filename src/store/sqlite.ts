import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { type DialectAdapter, Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Database from "libsql";
import { StoreRefused, StoreUnavailable } from "./errors.ts";
import { migrate, refuseIfNewer } from "./migrations.ts";
import type { Db, Schema } from "./schema.ts";
import { Store } from "./store.ts";

const CACHED_STATEMENTS = 500;
const UNAVAILABLE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM|CORRUPT|NOTADB|PROTOCOL)/;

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

export function databaseFile(folder: string): string {
  return join(folder, "brink.db");
}

export async function openSqlite(folder: string): Promise<Store> {
  const file = databaseFile(folder);
  try {
    // Whoever can read the file can foresee rolls, so it is the owner's alone.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    closeSync(openSync(file, "a", 0o600));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StoreRefused(`Cannot write to the data folder ${folder} (${code}). Choose another with --data.`);
  }
  const db = connectSqlite(file);
  try {
    await refuseIfNewer(db);
    await sql`pragma journal_mode = wal`.execute(db);
    await sql`pragma synchronous = full`.execute(db);
    await sql`pragma secure_delete = on`.execute(db);
    // Live tables dirty the same few pages at every commit. Keep them in memory.
    await sql`pragma cache_size = -16000`.execute(db);
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error instanceof StoreUnavailable ? new StoreRefused(`Cannot open ${file}: ${error.message}.`) : error;
  }
  return new Store(db, { beginSnapshot: "begin deferred" });
}

export function connectSqlite(file: string): Db {
  const connection = new Database(file, { timeout: 5000 });
  const statements = new Map<string, SqliteStatement>();

  let wrote = false;

  function guarded<Value>(text: string, work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      statements.delete(text);
      throw UNAVAILABLE.test(String((error as { code?: string }).code)) ? new StoreUnavailable(error) : error;
    }
  }

  function compile(text: string): SqliteStatement {
    // Taking the write lock at once makes another process wait for it, where an upgrade would fail.
    const statement = connection.prepare(text === "begin" ? "begin immediate" : text);
    return {
      reader: statement.reader,
      all: (values) => guarded(text, () => statement.all(values)),
      iterate: (values) => statement.iterate(values),
      run(values) {
        wrote = true;
        // A full disk rolls back by itself, and a second rollback would hide the cause.
        if (text === "rollback" && !connection.inTransaction) return { changes: 0, lastInsertRowid: 0 };
        return guarded(text, () => statement.run(values));
      },
    };
  }

  function prepare(text: string): SqliteStatement {
    let statement = statements.get(text);
    if (!statement) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      statement = guarded(text, () => compile(text));
      statements.set(text, statement);
    }
    return statement;
  }

  function close(): void {
    // The driver really closes only once its statements are collected. This leaves everything in the one file now,
    // unless someone else is reading it or the disk is full, when the log stays and serves as well.
    try {
      if (wrote) connection.exec("pragma busy_timeout = 0; pragma wal_checkpoint(truncate)");
    } catch {}
    connection.close();
  }

  return new Kysely<Schema>({ dialect: new Dialect({ database: { prepare, close } }) });
}

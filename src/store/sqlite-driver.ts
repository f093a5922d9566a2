import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import {
  type DialectAdapter,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  type SqliteStatement,
  sql,
} from "kysely";
import type Database from "libsql";
import { StoreRefused, StoreUnavailable } from "./errors.ts";
import type { Db, Schema } from "./schema.ts";

/**
 * The bundled SQLite 3.45 can lose commits when two processes checkpoint, so only a server does. A command leaves that
 * to SQLite, which does it when the last connection closes.
 */
export type Opener = "server" | "command";

const CACHED_STATEMENTS = 500;
const BUSY_MS = 5000;
const UNAVAILABLE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM|CORRUPT|NOTADB|PROTOCOL)/;

/** SQLite can roll back schema changes, so a migration cut short leaves nothing behind. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** libsql keeps a file open until its statements are collected, and Windows cannot rename or delete an open file. */
class ReleasingDriver extends SqliteDriver {
  override async destroy(): Promise<void> {
    await super.destroy();
    setFlagsFromString("--expose-gc");
    runInNewContext("gc()");
    await setImmediate();
  }
}

class Dialect extends SqliteDialect {
  readonly #driver: Driver;

  constructor(config: SqliteDialectConfig, opener: Opener) {
    super(config);
    this.#driver = opener === "command" ? new ReleasingDriver(config) : new SqliteDriver(config);
  }

  override createDriver(): Driver {
    return this.#driver;
  }

  override createAdapter(): DialectAdapter {
    return new AtomicAdapter();
  }
}

function loadDriver(): typeof Database {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const { platform, arch } = process;
    const [cause] = (error as Error).message.split(/\r?\n/);
    const onWindows =
      arch === "x64"
        ? "Install the Microsoft Visual C++ Redistributable (x64)"
        : "Install the x64 build of Node.js, then Brink again";
    const advice =
      platform === "win32" ? onWindows : "Install Brink again on this computer, with its optional packages";
    throw new StoreRefused(
      `SQLite cannot be loaded on ${platform} ${arch} (${cause}). ${advice}, or serve from PostgreSQL with --database-url.`,
    );
  }
}

/** The log holds earlier versions of pages. False if another process is reading it, which is not waited for. */
export function emptyLog(db: Db): Promise<boolean> {
  return db.connection().execute(async (connection) => {
    const pragma = (text: string): Promise<{ rows: { busy?: number }[] }> =>
      sql.raw<{ busy?: number }>(`pragma ${text}`).execute(connection);
    await pragma("busy_timeout = 0");
    try {
      return (await pragma("wal_checkpoint(truncate)")).rows[0]?.busy === 0;
    } finally {
      await pragma(`busy_timeout = ${BUSY_MS}`);
    }
  });
}

export function connectSqlite(file: string, opener: Opener): Db {
  const connection = new (loadDriver())(file, { timeout: BUSY_MS });
  if (opener === "command") connection.exec("pragma wal_autocheckpoint = 0");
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
    const { reader } = statement;
    // The driver makes arrays much faster than it makes objects.
    const names = reader
      ? statement
          .raw(true)
          .columns()
          .map(({ name }) => name)
      : [];
    function rowOf(cells: unknown): Record<string, unknown> {
      const row: Record<string, unknown> = {};
      for (const [index, name] of names.entries()) row[name] = (cells as unknown[])[index];
      return row;
    }
    const all = (values: readonly unknown[]): unknown[] => guarded(text, () => statement.all(values)).map(rowOf);
    return {
      reader,
      all,
      iterate: (values) => all(values).values(),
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
      // A pragma acts as it is compiled.
      if (!text.startsWith("pragma")) statements.set(text, statement);
    }
    return statement;
  }

  function close(): void {
    // This leaves everything in the one file, unless someone else is reading it or the disk is full, when the log
    // stays and serves as well.
    try {
      if (wrote && opener === "server") connection.exec("pragma busy_timeout = 0; pragma wal_checkpoint(truncate)");
    } catch {}
    statements.clear();
    connection.close();
  }

  return new Kysely<Schema>({ dialect: new Dialect({ database: { prepare, close } }, opener) });
}

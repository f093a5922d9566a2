import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { sql } from "kysely";
import { at } from "../core/lists.ts";
import { copyRows } from "./copy.ts";
import { diskOf, type Size } from "./disk.ts";
import { StoreMissing, StoreRefused, StoreUnavailable } from "./errors.ts";
import { lastMigration, migrate, migrateTo, needsUpgrade } from "./migrations.ts";
import type { Db } from "./schema.ts";
import { SqliteScrubber } from "./scrubber.ts";
import { connectSqlite, tryLockFile } from "./sqlite-driver.ts";
import { type Engine, type Opening, Store } from "./store.ts";

const PRAGMAS = [
  "journal_mode = wal",
  "synchronous = full",
  // These two keep erased names off the disk.
  "secure_delete = on",
  "temp_store = memory",
  // Live tables dirty the same few pages at every commit. Keep them in memory.
  "cache_size = -16000",
];

export function databaseFile(folder: string): string {
  return resolve(folder, "brink.db");
}

/** Whoever can read the database can foresee rolls, so the folder and its files are the owner's alone. */
function ensurePrivateFile(folder: string, file: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Closing a file drops every lock that this process has on it, so one that exists is not opened.
    if (existsSync(file)) accessSync(file, constants.W_OK);
    else writeFileSync(file, "", { flag: "a", mode: 0o600 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StoreRefused(`Cannot write to the data folder ${folder} (${code}). Choose another with --data.`);
  }
}

/** For a server or a restore: neither would see what a second one did. Returns the lock's release. */
export function lockFolder(folder: string): () => void {
  const file = resolve(folder, "brink.lock");
  ensurePrivateFile(folder, file);
  const release = tryLockFile(file);
  if (!release) throw new StoreRefused(`Another Brink server or restore is using ${folder}. Stop it first.`);
  return release;
}

async function sizeOf(db: Db, folder: string): Promise<Size> {
  const { rows } = await sql<Size>`select page_count * page_size as used, freelist_count * page_size as reusable
    from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
  return { ...at(rows, 0), disk: await diskOf(folder) };
}

export async function openSqlite(folder: string, { mustExist, asItIs, beforeUpgrade }: Opening = {}): Promise<Store> {
  const file = databaseFile(folder);
  if (mustExist && !existsSync(file))
    throw new StoreMissing(`There is no Brink database in ${folder}. Name its folder with --data.`);
  ensurePrivateFile(folder, file);
  const db = connectSqlite(file);
  try {
    const isOld = await needsUpgrade(db);
    for (const pragma of PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db);
    const engine: Engine = { beginSnapshot: "begin deferred", size: () => sizeOf(db, folder) };
    if (isOld && !asItIs) await beforeUpgrade?.(new Store(db, engine));
    const warning = asItIs ? undefined : await migrate(db);
    return new Store(db, { ...engine, scrubber: new SqliteScrubber(db), warning });
  } catch (error) {
    await db.destroy();
    throw error instanceof StoreUnavailable ? new StoreRefused(`Cannot open ${file}: ${error.message}.`) : error;
  }
}

/** Any store's rows, at its own migration, in a temporary SQLite database that not even a kill leaves behind. */
export async function temporaryCopy(source: Db): Promise<Db> {
  const copy = connectSqlite("");
  await migrateTo(copy, await lastMigration(source));
  await copy.transaction().execute((transaction) => copyRows(source, transaction));
  return copy;
}

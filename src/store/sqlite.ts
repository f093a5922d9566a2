import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { StoreMissing, StoreRefused, StoreUnavailable } from "./errors.ts";
import { migrate, type Opening, refuseIfNewer } from "./migrations.ts";
import { connectSqlite, emptyLog, type Opener } from "./sqlite-driver.ts";
import { Store } from "./store.ts";

export function databaseFile(folder: string): string {
  return join(folder, "brink.db");
}

export async function openSqlite(
  folder: string,
  opener: Opener = "server",
  { mustExist, upTo }: Opening = {},
): Promise<Store> {
  const file = databaseFile(folder);
  if (mustExist && !existsSync(file))
    throw new StoreMissing(`There is no Brink database in ${folder}. Name its folder with --data.`);
  try {
    // Whoever can read the file can foresee rolls, so it is the owner's alone.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    closeSync(openSync(file, "a", 0o600));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StoreRefused(`Cannot write to the data folder ${folder} (${code}). Choose another with --data.`);
  }
  const db = connectSqlite(file, opener);
  try {
    await refuseIfNewer(db);
    await sql`pragma journal_mode = wal`.execute(db);
    await sql`pragma synchronous = full`.execute(db);
    await sql`pragma secure_delete = on`.execute(db);
    // Live tables dirty the same few pages at every commit. Keep them in memory.
    await sql`pragma cache_size = -16000`.execute(db);
    await migrate(db, upTo);
  } catch (error) {
    await db.destroy();
    throw error instanceof StoreUnavailable ? new StoreRefused(`Cannot open ${file}: ${error.message}.`) : error;
  }
  return new Store(db, { beginSnapshot: "begin deferred", scrub: () => emptyLog(db) });
}

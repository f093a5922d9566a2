import { chmodSync, copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { counted } from "../games/lists.ts";
import { copyRows, countRows } from "../store/copy.ts";
import { renewSecrets } from "../store/roller.ts";
import { readSetting } from "../store/settings.ts";
import { connectSqlite, databaseFile } from "../store/sqlite.ts";
import type { Store } from "../store/store.ts";
import { HEARTBEAT_MS } from "../store/uptime.ts";
import { Exit, fileFailure } from "./exit.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";

type Options = StoreOptions & { readonly force?: boolean };

async function checkBackup(copy: string, name: string): Promise<void> {
  const db = connectSqlite(copy);
  try {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(db);
    if (rows[0]?.quick_check !== "ok") throw new Error("damaged");
    await readSetting(db, "alive-at");
  } catch {
    throw new Exit(2, `${name} is not a Brink backup, or is damaged.`);
  } finally {
    await db.destroy();
  }
}

async function isServed({ db }: Store): Promise<boolean> {
  const beat = await readSetting(db, "alive-at");
  if (Date.now() - Number(beat) > 3 * HEARTBEAT_MS) return false;
  await setTimeout(HEARTBEAT_MS * 1.3);
  return (await readSetting(db, "alive-at")) !== beat;
}

async function refuseToOverwrite(options: Options): Promise<void> {
  let opened = false;
  await withStore(options, async (target) => {
    opened = true;
    const inUse = (await countRows(target.db, "players")) + (await countRows(target.db, "classes")) > 0;
    if (inUse && !options.force) throw new Exit(1, "That database already holds games. Add --force to replace them.");
    if (await isServed(target)) throw new Exit(1, "A server is using that database. Stop it first.");
  }).catch((error: unknown) => {
    // A file that no longer opens is the commonest reason to restore.
    if (opened || !options.force || options.databaseUrl) throw error;
  });
}

/** What was there is put aside, in case the wrong backup was restored. */
function putAside(folder: string): void {
  const file = databaseFile(folder);
  const aside = `${file}.replaced-${Date.now()}`;
  for (const ending of ["", "-wal", "-shm"]) if (existsSync(file + ending)) renameSync(file + ending, aside + ending);
  if (existsSync(aside)) console.log(`The database that was there is now ${aside}.`);
}

export async function restore(file: string, options: Options): Promise<void> {
  const work = mkdtempSync(join(tmpdir(), "brink-restore-"));
  try {
    if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) {
      throw new Exit(
        2,
        `${file} is a database in use, and part of it is in another file. Make a backup of it with brink backup.`,
      );
    }
    // An older backup is migrated, so work on a copy.
    copyFileSync(file, databaseFile(work));
    chmodSync(databaseFile(work), 0o600);
    await checkBackup(databaseFile(work), file);
    await withStore({ data: work }, async (source) => {
      await refuseToOverwrite(options);
      if (options.force && !options.databaseUrl) putAside(options.data);
      await withStore(options, (target) =>
        target.write(async (transaction) => {
          await copyRows(source.db, transaction);
          await renewSecrets(transaction);
        }),
      );
      console.log(
        `Restored ${counted(await countRows(source.db, "tables"), "table")} and ${counted(await countRows(source.db, "rolls"), "roll")}.`,
      );
    });
  } catch (error) {
    throw fileFailure(error, 2, `Cannot restore ${file}`);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

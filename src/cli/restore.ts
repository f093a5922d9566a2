import { chmodSync, copyFileSync, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { copyRows, countRows, TABLE_NAMES } from "../store/copy.ts";
import { StoreRefused } from "../store/errors.ts";
import { refuseIfNewer } from "../store/migrations.ts";
import { renewSecrets } from "../store/roller.ts";
import type { Db } from "../store/schema.ts";
import { readSetting } from "../store/settings.ts";
import { databaseFile } from "../store/sqlite.ts";
import { connectSqlite } from "../store/sqlite-driver.ts";
import { counted } from "./counted.ts";
import { Exit, fileFailure } from "./exit.ts";
import { refuseIfServed, withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";
import { newWorkFolder, publish } from "./staging.ts";

type Options = StoreOptions & { readonly force?: boolean };

const hasContent = (file: string): boolean => Boolean(statSync(file, { throwIfNoEntry: false })?.size);
const notABackup = (name: string): Exit => new Exit(2, `${name} is not a Brink backup, or is damaged.`);

async function checkBackup(copy: string, name: string): Promise<void> {
  const db = connectSqlite(copy, "command");
  try {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(db);
    if (rows[0]?.quick_check !== "ok") throw new Error("damaged");
    await readSetting(db, "alive-at");
  } catch {
    throw notABackup(name);
  } finally {
    await db.destroy();
  }
}

async function refuseToOverwrite(db: Db, { force }: Options): Promise<void> {
  if (!force) {
    await refuseIfNewer(db);
    if ((await countRows(db, "players")) + (await countRows(db, "classes")) > 0)
      throw new Exit(1, "That database already holds games. Add --force to replace them.");
  }
  await refuseIfServed(db);
}

/** Checks that the file may go, without migrating it, and moves all that its log holds into it. */
async function retire(file: string, options: Options): Promise<void> {
  const db = connectSqlite(file, "command");
  try {
    await refuseToOverwrite(db, options);
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (rows[0]?.busy) throw new Exit(1, "Another program is using that database. Stop it first.");
  } catch (error) {
    if (error instanceof Exit || error instanceof StoreRefused) throw error;
    // A file that no longer opens is the commonest reason to restore.
    if (!options.force)
      throw new Exit(1, `Cannot read ${file}: ${(error as Error).message}. Add --force to replace it.`);
  } finally {
    await db.destroy();
  }
}

/** What was there is kept, in case the wrong backup was restored. It is copied, so that its own name is never empty. */
function putAside(file: string, work: string): void {
  const [copy, aside] = [join(work, "replaced"), `${file}.replaced-${Date.now()}`];
  // The log goes first, so that the copy never appears without it.
  for (const ending of ["-wal", ""].filter((each) => hasContent(file + each))) {
    copyFileSync(file + ending, copy);
    publish(copy, aside + ending);
  }
  if (existsSync(aside)) console.log(`The database that was there is now ${aside}.`);
}

/** Until the last line the old store is whole, and after it the new one is. */
async function replaceFile(source: Db, work: string, options: Options): Promise<void> {
  const [file, whole] = [databaseFile(options.data), join(work, "whole.db")];
  await sql`vacuum into ${whole}`.execute(source);
  if (hasContent(file)) await retire(file, options);
  if (options.force || hasContent(`${file}-wal`)) putAside(file, work);
  // SQLite would take the old file's log for the new one's.
  for (const ending of ["-wal", "-shm", "-journal"]) rmSync(file + ending, { force: true });
  publish(whole, file);
}

function replaceRows(source: Db, options: Options): Promise<void> {
  return withStore(options, async (target) => {
    await refuseToOverwrite(target.db, options);
    await target.write((transaction) => copyRows(source, transaction));
  });
}

/** A rename is one step only within a disk, so a SQLite store is built in its own folder. */
function workFolderFor({ data, databaseUrl }: Options): string {
  if (databaseUrl) return newWorkFolder(tmpdir());
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    return newWorkFolder(data);
  } catch (error) {
    throw fileFailure(error, 1, `Cannot write to the data folder ${data}`);
  }
}

export async function restore(file: string, options: Options): Promise<void> {
  let work: string | undefined;
  try {
    if (!statSync(file).size) throw notABackup(file);
    if (hasContent(`${file}-wal`)) {
      throw new Exit(
        2,
        `${file} is a database in use, and part of it is in another file. Make a backup of it with brink backup.`,
      );
    }
    work = workFolderFor(options);
    await restoreWithin(work, file, options);
  } catch (error) {
    if (error instanceof StoreRefused) throw new Exit(1, error.message);
    throw fileFailure(error, 2, `Cannot restore ${file}`);
  } finally {
    if (work) rmSync(work, { recursive: true, force: true });
  }
}

async function restoreWithin(work: string, file: string, options: Options): Promise<void> {
  // An older backup is migrated, so work on a copy.
  copyFileSync(file, databaseFile(work));
  chmodSync(databaseFile(work), 0o600);
  await checkBackup(databaseFile(work), file);
  await withStore({ data: work }, async (source) => {
    const { db } = source;
    const names = (await db.introspection.getTables()).map(({ name }) => name);
    if (!TABLE_NAMES.every((name) => names.includes(name))) throw notABackup(file);
    await source.write(renewSecrets);
    await (options.databaseUrl ? replaceRows(db, options) : replaceFile(db, work, options));
    console.log(
      `Restored ${counted(await countRows(db, "tables"), "table")} and ${counted(await countRows(db, "rolls"), "roll")}.`,
    );
  });
}

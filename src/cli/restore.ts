import { accessSync, constants, copyFileSync, existsSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { sql } from "kysely";
import { findGame } from "../games/registry.ts";
import { BACKUP_DAYS } from "../people/lifetimes.ts";
import { queueForPush } from "../server/jobs/push.ts";
import { disownBackups, isMarkedByAnother, ownerFile } from "../store/backup-owner.ts";
import { renewChains } from "../store/chains.ts";
import { copyRows, countRows } from "../store/copy.ts";
import { StoreRefused, StoreUnavailable } from "../store/errors.ts";
import { lastMigration, migrate, refuseIfUnknown } from "../store/migrations.ts";
import { renewSecrets } from "../store/roller.ts";
import type { Db } from "../store/schema.ts";
import { databaseFile, temporaryCopy } from "../store/sqlite.ts";
import { connectSqlite } from "../store/sqlite-driver.ts";
import { newWorkFolder, publish, WORK_FILE } from "../store/staging.ts";
import { newsIn } from "../table/news.ts";
import { counted } from "./counted.ts";
import { Exit, fileFailure } from "./exit.ts";
import { asExit, refuseIfServed, withFolderLock, withStore } from "./open-store.ts";
import { backupFolder, makesBackups, type StoreOptions } from "./options.ts";

type Options = StoreOptions & { readonly force?: boolean };

const hasContent = (file: string): boolean => Boolean(statSync(file, { throwIfNoEntry: false })?.size);

/** Whoever is awaited is told again, since they may have made that move already. */
async function renewDice(transaction: Db): Promise<void> {
  await renewSecrets(transaction);
  for await (const change of renewChains(transaction, findGame, Date.now()))
    for (const news of newsIn(change))
      await queueForPush({ isSubscribed: () => true }, news, change.after, change.event.at)?.(transaction, () => {});
}

/** A temporary copy of a backup, brought up to date. The file itself is only read. */
async function readBackup(file: string): Promise<Db> {
  const notABackup = new Exit(2, `${file} is not a Brink backup, or is damaged.`);
  if (!statSync(file).isFile()) throw notABackup;
  if (hasContent(`${file}-wal`))
    throw new Exit(
      2,
      `${file} is a database in use, and part of it is in another file. Make a backup of it with brink backup.`,
    );
  accessSync(file, constants.R_OK);
  const backup = connectSqlite(`${pathToFileURL(file)}?immutable=1`);
  try {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(backup);
    if (rows[0]?.quick_check !== "ok") throw notABackup;
    await lastMigration(backup);
  } catch {
    throw notABackup;
  }
  const copy = await temporaryCopy(backup).catch((error: unknown) => {
    throw error instanceof StoreRefused || error instanceof StoreUnavailable ? error : notABackup;
  });
  await migrate(copy);
  await copy.transaction().execute(renewDice);
  // The servers that ran then are not running now.
  await copy.deleteFrom("servers").execute();
  await disownBackups(copy);
  return copy;
}

async function refuseToOverwrite(db: Db, { force }: Options): Promise<void> {
  if (!force) {
    refuseIfUnknown(await lastMigration(db));
    if ((await countRows(db, "players")) + (await countRows(db, "classes")) > 0)
      throw new Exit(1, "That database already holds games. Add --force to replace them.");
  }
  await refuseIfServed(db);
}

/**
 * Checks that the file may go, without migrating it, and moves all that its log holds into it. It is attached, since
 * the driver lets go of an attached file at once, and Windows cannot replace an open one.
 */
async function retire(file: string, options: Options): Promise<void> {
  const db = connectSqlite(":memory:");
  try {
    await sql`attach ${file} as old`.execute(db);
    try {
      await refuseToOverwrite(db, options);
      const { rows } = await sql<{ busy: number }>`pragma old.wal_checkpoint(truncate)`.execute(db);
      if (rows[0]?.busy) throw new Exit(1, "Another program is using that database. Stop it first.");
    } finally {
      await sql`detach old`.execute(db);
    }
  } catch (error) {
    if (error instanceof Exit || error instanceof StoreRefused) throw error;
    // A file that no longer opens is the commonest reason to restore.
    if (!options.force)
      throw new Exit(1, `Cannot read ${file}: ${(error as Error).message}. Add --force to replace it.`);
  }
}

/** What was there is kept, in case the wrong backup was restored. It is copied, so that its own name is never empty. */
function putAside(file: string, work: string): void {
  const [copy, aside] = [resolve(work, "replaced"), `${file}.replaced-${Date.now()}`];
  // The log goes first, so that the copy never appears without it.
  for (const ending of ["-wal", ""].filter((each) => hasContent(file + each))) {
    copyFileSync(file + ending, copy);
    publish(copy, aside + ending);
  }
  if (existsSync(aside))
    console.log(
      `The database that was there is now ${aside}. The server deletes it within ${BACKUP_DAYS} days, unless you rename it.`,
    );
}

/** Until the rename the old store is whole, and after it the new one is. */
async function replaceFile(source: Db, options: Options): Promise<void> {
  const file = databaseFile(options.data);
  if (hasContent(file)) await retire(file, options);
  await withFolderLock(options, async () => {
    // A rename is one step only within a disk, so the new file is built in the data folder.
    const work = newWorkFolder(options.data);
    try {
      const whole = resolve(work, WORK_FILE);
      await sql`vacuum into ${whole}`.execute(source);
      if (options.force || hasContent(`${file}-wal`)) putAside(file, work);
      // SQLite would take the old file's log for the new one's.
      for (const ending of ["-wal", "-shm", "-journal"]) rmSync(file + ending, { force: true });
      publish(whole, file);
    } finally {
      rmSync(work, { recursive: true, force: true });
    }
  });
}

function replaceRows(source: Db, options: Options): Promise<void> {
  return withStore(options, async (target) => {
    await refuseToOverwrite(target.db, options);
    await target.write((transaction) => copyRows(source, transaction));
  });
}

export async function restore(file: string, options: Options): Promise<void> {
  try {
    const source = await readBackup(file);
    await (options.databaseUrl ? replaceRows : replaceFile)(source, options);
    const [tables, rolls] = [await countRows(source, "tables"), await countRows(source, "rolls")];
    console.log(`Restored ${counted(tables, "table")} and ${counted(rolls, "roll")}.`);
    if (options.databaseUrl && hasContent(databaseFile(options.data)))
      console.error(`If this site replaces ${databaseFile(options.data)}, delete that file: no erasure will reach it.`);
    const backups = backupFolder(options);
    if (makesBackups(options) && isMarkedByAnother(backups))
      console.error(
        `If this site replaces the one whose backups are in ${backups.folder}, delete ${ownerFile(backups)}.`,
      );
  } catch (error) {
    throw fileFailure(asExit(error), 2, `Cannot restore ${file}`);
  }
}

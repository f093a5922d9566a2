import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { BACKUP_DAYS } from "../people/retention.ts";
import { prepareFolder, saveBackup } from "../store/backup-file.ts";
import { lastMigration } from "../store/migrations.ts";
import type { Store } from "../store/store.ts";
import { Exit, fileFailure } from "./exit.ts";
import { backupFolder, type StoreOptions } from "./options.ts";

/** An upgrade that fails at every start writes over its own backup, so the name holds no time. */
async function nameFor(store: Store, { databaseUrl }: StoreOptions): Promise<string> {
  const site = databaseUrl
    ? `-${createHash("sha256").update(databaseUrl.replace(/^.*@/, "")).digest("hex").slice(0, 8)}`
    : "";
  return `before-upgrade-${await lastMigration(store.db)}${site}.db`;
}

export async function backUpBeforeUpgrade(store: Store, options: StoreOptions): Promise<void> {
  const folder = backupFolder(options);
  const file = resolve(folder, await nameFor(store, options));
  try {
    await prepareFolder(store, folder);
    await saveBackup(store, file);
  } catch (error) {
    const { message } = fileFailure(error, 1, `Cannot write in ${folder}`) as Error;
    throw new Exit(
      1,
      `The database was not upgraded, since it could not be backed up first. ${message.replace(/\.?$/, ".")} ` +
        "Choose another folder with --backups, or make your own backup and give --backups off.",
    );
  }
  // Standard output may be JSON.
  console.error(`Saved ${file} before upgrading. A server with that folder deletes it within ${BACKUP_DAYS} days.`);
}

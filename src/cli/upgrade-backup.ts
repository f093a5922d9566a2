import { resolve } from "node:path";
import { BACKUP_DAYS } from "../people/lifetimes.ts";
import { prepareFolder, saveBackup } from "../store/backup-file.ts";
import { lastMigration } from "../store/migrations.ts";
import type { Store } from "../store/store.ts";
import { Exit, fileFailure } from "./exit.ts";
import { backupFolder, type StoreOptions } from "./options.ts";

export async function backUpBeforeUpgrade(store: Store, options: StoreOptions): Promise<void> {
  const backups = backupFolder(options);
  const { folder } = backups;
  // An upgrade that fails at every start writes over its own backup, so the name holds no time.
  const file = resolve(folder, `before-upgrade-${await lastMigration(store.db)}.db`);
  try {
    await prepareFolder(store, backups);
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

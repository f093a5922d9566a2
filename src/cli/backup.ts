import { existsSync } from "node:fs";
import { saveBackup } from "../store/backup-file.ts";
import { Exit, fileFailure } from "./exit.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";

export async function backup(file: string, options: StoreOptions & { readonly force?: boolean }): Promise<void> {
  if (existsSync(file) && !options.force)
    throw new Exit(1, `${file} exists. Choose another name, or add --force to replace it.`);
  try {
    // Not migrated, so that a backup before an upgrade is a way back.
    await withStore(options, (store) => saveBackup(store, file), { mustExist: true, asItIs: true });
  } catch (error) {
    throw fileFailure(error, 1, `Cannot write ${file}`);
  }
  console.log(`Saved ${file}. It holds the secrets of games in play, so keep it private.`);
}

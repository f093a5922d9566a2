import { existsSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { sql } from "kysely";
import { temporaryCopy } from "../store/sqlite.ts";
import { Exit, fileFailure } from "./exit.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";
import { newWorkFolder, publish } from "./staging.ts";

/** A backup is one SQLite file, whichever store it is of. It appears under its name only when it is whole. */
export async function backup(file: string, options: StoreOptions & { readonly force?: boolean }): Promise<void> {
  if (existsSync(file) && !options.force)
    throw new Exit(1, `${file} exists. Choose another name, or add --force to replace it.`);
  let work: string | undefined;
  try {
    work = newWorkFolder(dirname(file));
    const whole = resolve(work, "whole.db");
    await withStore(
      options,
      async (store) => {
        const source = options.databaseUrl ? await store.snapshot(temporaryCopy) : store.db;
        await sql`vacuum into ${whole}`.execute(source);
      },
      // Not migrated, so that a backup before an upgrade is a way back.
      { mustExist: true, asItIs: true },
    );
    publish(whole, file);
  } catch (error) {
    throw fileFailure(error, 1, `Cannot write ${file}`);
  } finally {
    if (work) rmSync(work, { recursive: true, force: true });
  }
  console.log(`Saved ${file}. It holds the secrets of games in play, so keep it private.`);
}

// A backup is one SQLite file, whichever store it is of.
import { rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { sql } from "kysely";
import { type BackupFolder, takeFolder } from "./backup-owner.ts";
import { diskOf, inMegabytes, reserveOf } from "./disk.ts";
import { StoreRefused } from "./errors.ts";
import { temporaryCopy } from "./sqlite.ts";
import { connectSqlite } from "./sqlite-driver.ts";
import { newWorkFolder, publish, WORK_FILE } from "./staging.ts";
import type { Store } from "./store.ts";

export class NoRoom extends Error {
  /** In bytes. */
  readonly short: number;

  constructor(message: string, short = 0) {
    super(message);
    this.short = short;
  }
}

/** Ends by reading every page and index. The file is attached, since the driver lets go of an attached one at once. */
async function finish(file: string): Promise<void> {
  const db = connectSqlite(":memory:");
  await sql`attach ${file} as copy`.execute(db);
  try {
    // These counters hold hashes of addresses, and last only minutes.
    await sql`pragma copy.secure_delete = on`.execute(db);
    await sql`delete from copy.attempts`.execute(db);
    const { rows } = await sql<{ integrity_check: string }>`pragma copy.integrity_check(1)`.execute(db);
    const verdict = rows[0]?.integrity_check;
    if (verdict !== "ok") throw new StoreRefused(`The backup failed its check, and was not kept: ${verdict}.`);
  } finally {
    await sql`detach copy`.execute(db);
  }
}

/** The file appears under its name only when it is whole and checked. This blocks its thread for as long as it takes. */
export async function saveBackup(store: Store, file: string): Promise<void> {
  const work = newWorkFolder(dirname(file));
  try {
    const whole = resolve(work, WORK_FILE);
    await sql`vacuum into ${whole}`.execute(store.isShared ? await store.snapshot(temporaryCopy) : store.db);
    await finish(whole);
    publish(whole, file);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** For a backup that nobody asked for: it must leave twice the room at which the site would refuse new things. */
export async function prepareFolder(store: Store, backups: BackupFolder): Promise<void> {
  const { folder } = backups;
  await takeFolder(store, backups);
  const [{ used, reusable }, { free, total }] = [await store.size(), await diskOf(folder)];
  // PostgreSQL's rows go through a temporary copy.
  const needed = (used - reusable) * (store.isShared ? 2 : 1) + 2 * reserveOf(total);
  if (free < needed)
    throw new NoRoom(
      `A backup needs ${inMegabytes(needed)} free in ${folder}, which has ${inMegabytes(free)}.`,
      needed - free,
    );
}

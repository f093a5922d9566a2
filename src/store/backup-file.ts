// A backup is one SQLite file, whichever store it is of.
import { mkdirSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { sql } from "kysely";
import { diskOf, inMegabytes, reserveOf } from "./disk.ts";
import { StoreRefused } from "./errors.ts";
import { temporaryCopy } from "./sqlite.ts";
import { connectSqlite } from "./sqlite-driver.ts";
import { newWorkFolder, publish, WORK_FILE } from "./staging.ts";
import type { Store } from "./store.ts";

export class NoRoom extends Error {}

/** Reads every page and index. It is attached, since the driver lets go of an attached file at once. */
async function check(file: string): Promise<void> {
  const db = connectSqlite(":memory:");
  await sql`attach ${file} as copy`.execute(db);
  try {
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
    await check(whole);
    publish(whole, file);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** For a backup that nobody asked for: it must leave twice the room at which the site would refuse new things. */
export async function prepareFolder(store: Store, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [{ used, reusable }, { free, total }] = [await store.size(), await diskOf(folder)];
  // PostgreSQL's rows go through a temporary copy.
  const needed = (used - reusable) * (store.isShared ? 2 : 1) + 2 * reserveOf(total);
  if (free < needed)
    throw new NoRoom(`A backup needs ${inMegabytes(needed)} free in ${folder}, which has ${inMegabytes(free)}.`);
}

import { rm } from "node:fs/promises";
import { DAY_MS } from "../../core/days.ts";
import { isoTime } from "../../records/make.ts";
import { addBackup, type Backup, expiryOf, forgetBackup, listBackups, updateBackup } from "../../store/backups.ts";
import { CLOCK_SLACK_MS } from "../../table/clock.ts";
import type { Services } from "../services.ts";

/** Another server's row outlives its file, which only that server can delete. After this, the server is gone. */
const ROW_KEPT_MS = 60 * DAY_MS;

/** What one server can see of the copies. */
export interface Shelf {
  readonly place: string;
  /** Paths by name. */
  files(): Promise<ReadonlyMap<string, string>>;
  /** Its drive may come back, with copies that must still be deleted in their time. */
  isAway(): Promise<boolean>;
  /** A time that has surely come: a clock that has just jumped forward may be wrong. */
  certain(): number;
}

/** Brings the list into step with the files, and with a clock that has been set back. */
export async function takeStock({ store, log, now }: Services, shelf: Shelf): Promise<void> {
  const time = now();
  const rows = await listBackups(store.db);
  // After the rows, so that a backup which another server has just finished is not taken for lost.
  const [{ place }, files, isAway] = [shelf, await shelf.files(), await shelf.isAway()];
  const found = [...files.keys()].filter((name) => !rows.some((row) => row.name === name));
  const lost = rows.filter(({ name, at, bytes, place: where }) => {
    if (files.has(name) || isAway) return false;
    if (!store.isShared) return true;
    // Another server with this folder may be making it.
    return time - at > (where !== place ? ROW_KEPT_MS : bytes === null ? DAY_MS : 0);
  });
  const ahead = rows.filter(({ at, erased_at }) => Math.max(at, erased_at ?? 0) > time + CLOCK_SLACK_MS);
  if (found.length + lost.length + ahead.length === 0) return;
  await store.apart.write(async (transaction) => {
    for (const name of found) await addBackup(transaction, name, place, time);
    for (const { name } of lost) await forgetBackup(transaction, name);
    for (const { name, at, erased_at } of ahead) {
      // Its true age is not known, so a new one is made.
      const made = at > time + CLOCK_SLACK_MS ? time - DAY_MS : at;
      await updateBackup(transaction, name, { at: made, erased_at: erased_at && Math.min(erased_at, time) });
    }
  });
  for (const name of found) {
    const at = isoTime(expiryOf({ name, place, at: time, bytes: null, erased_at: null }));
    log.warn(
      { file: files.get(name), at },
      "this copy may hold erased names, and will be deleted unless it is renamed",
    );
  }
}

/** Deletes the copies here that have expired, and daily backups beyond the newest `kept`. It needs no room to do so. */
export async function prune({ store, log }: Services, shelf: Shelf, kept: number): Promise<void> {
  const rows = await listBackups(store.db);
  const [files, time] = [await shelf.files(), shelf.certain()];
  const surplus = rows.filter(({ bytes }) => bytes !== null).slice(kept);
  const isDue = (row: Backup): boolean => files.has(row.name) && (surplus.includes(row) || expiryOf(row) <= time);
  const outcomes = await Promise.allSettled(
    rows.filter(isDue).map(async ({ name }) => {
      await rm(files.get(name) ?? "", { force: true });
      log.info({ file: files.get(name) }, "deleted an old copy of the database");
      await store.apart.write((transaction) => forgetBackup(transaction, name));
    }),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

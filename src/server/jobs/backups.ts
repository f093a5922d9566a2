import { statSync } from "node:fs";
import { hostname } from "node:os";
import { resolve } from "node:path";
import type { Failure } from "../../api/status.ts";
import { DAY_MS } from "../../core/days.ts";
import { HOUR_MS } from "../../core/durations.ts";
import { sum } from "../../core/lists.ts";
import { type Attempt, readAttempt, saveAttempt } from "../../store/backup-attempt.ts";
import { NoRoom, prepareFolder } from "../../store/backup-file.ts";
import { type BackupFolder, isAway } from "../../store/backup-owner.ts";
import { addBackup, forgetBackup, listBackups, lockBackups, updateBackup } from "../../store/backups.ts";
import { diskOf, reserveOf } from "../../store/disk.ts";
import type { Db } from "../../store/schema.ts";
import { flushWork } from "../../store/staging.ts";
import { reasonOf } from "../base/health.ts";
import { Loop } from "../base/loop.ts";
import type { Services } from "../services.ts";
import { dailyName, findCopies } from "./backup-folder.ts";
import { prune, type Shelf, takeStock } from "./backup-pruning.ts";
import { Chore } from "./chore.ts";

const KEPT = 3;
const LOOK_EVERY_MS = 60_000;
const RETRY_MS = 15 * 60_000;
/** If the server that is making a backup dies, another starts one after this. */
const LEASE_MS = 60_000;
const WATCH_EVERY_MS = 50;
const LONGEST_MS = 6 * HOUR_MS;

type Save = (file: string, stop: AbortSignal) => Promise<void>;

export interface BackupSettings extends BackupFolder {
  /** Makes a checked backup without blocking. With none, earlier copies are still deleted in their time. */
  readonly save?: Save | undefined;
}

/** Makes a backup whenever the last is a day old, and deletes old copies. Servers that share a database make one. */
export function backupChore(services: Services, settings: BackupSettings, certain: () => number): Chore {
  const { folder, save } = settings;
  const { store } = services;
  const place = `${hostname()}:${resolve(folder)}`;
  const shelf: Shelf = {
    place,
    files: () => findCopies(store, settings),
    isAway: () => isAway(store, settings),
    certain,
  };

  async function dailies(): Promise<number[]> {
    return (await listBackups(store.db)).flatMap((row) => (row.place === place ? (row.bytes ?? []) : []));
  }

  async function makeRoom(): Promise<void> {
    await prepareFolder(store, settings).catch(async (error: unknown) => {
      if (!(error instanceof NoRoom) || sum((await dailies()).slice(1)) < error.short) throw error;
      await prune(services, shelf, 1);
      await prepareFolder(store, settings);
    });
  }

  return new Chore(services, "Keeping backups", LOOK_EVERY_MS, async (stopping) => {
    try {
      await takeStock(services, shelf);
      // The new one comes first, so that a laptop that has been off for weeks is never without one.
      const name = save && !stopping.aborted && (await claim(services, place));
      if (!name) return;
      const make = (): Promise<number> => makeRoom().then(() => saveWatched(services, folder, name, save, stopping));
      await backUp(services, name, make, stopping);
    } finally {
      await prune(services, shelf, (await isCramped(folder)) ? 1 : KEPT);
    }
  });
}

/** The site would be refusing new things, if this were its disk. */
function isCramped(folder: string): Promise<boolean> {
  return diskOf(folder).then(
    ({ free, total }) => free < reserveOf(total),
    () => false,
  );
}

async function isDue(db: Db, now: number): Promise<boolean> {
  const { until = 0 } = await readAttempt(db);
  const last = (await listBackups(db)).find(({ bytes }) => bytes !== null);
  // A wait that ends further off than any can was set by a clock that was wrong.
  return (until <= now || until > now + 2 * RETRY_MS) && (!last || now - last.at >= DAY_MS);
}

/** The name of the backup that this server is to make, if one is due. It is listed first, for erasures to mark. */
async function claim({ store, now }: Services, place: string): Promise<string | undefined> {
  if (!(await isDue(store.db, now()))) return undefined;
  return store.apart.write(async (transaction) => {
    await lockBackups(transaction);
    const time = now();
    if (!(await isDue(transaction, time))) return undefined;
    const name = dailyName(time);
    const { name: killed, failure } = await readAttempt(transaction);
    if (killed) await forgetBackup(transaction, killed);
    await addBackup(transaction, name, place, time);
    await saveAttempt(transaction, { failure, name, until: time + LEASE_MS });
    return name;
  });
}

/** Stores how it went. `make` returns the backup's size. */
async function backUp(
  { store, log, now }: Services,
  name: string,
  make: () => Promise<number>,
  stopping: AbortSignal,
): Promise<void> {
  const { failure: earlier } = await readAttempt(store.db);
  const renew = (transaction: Db): Promise<void> =>
    saveAttempt(transaction, { failure: earlier, name, until: now() + LEASE_MS });
  const lease = new Loop(() => store.apart.write(renew), log);
  lease.start(LEASE_MS / 3);
  let [bytes, attempt]: [number | undefined, Attempt] = [undefined, {}];
  try {
    bytes = await make();
  } catch (error) {
    const what = error instanceof NoRoom ? "backup-room" : "backup";
    const failure: Failure = { what, reason: reasonOf(error) };
    attempt = stopping.aborted ? { failure: earlier } : { failure, until: now() + RETRY_MS };
    if (!stopping.aborted) log.error({ cause: reasonOf(error) }, "the daily backup failed");
  }
  await lease.stop();
  await store.apart.write(async (transaction) => {
    await saveAttempt(transaction, attempt);
    await (bytes === undefined ? forgetBackup(transaction, name) : updateBackup(transaction, name, { bytes }));
  });
}

/** Gives up before the disk is full, as it may be if something else is writing to it. */
async function saveWatched(
  { log }: Services,
  folder: string,
  name: string,
  save: Save,
  stopping: AbortSignal,
): Promise<number> {
  const [file, stop, began] = [resolve(folder, name), new AbortController(), performance.now()];
  const watch = new Loop(async () => {
    if (stopping.aborted) stop.abort();
    else if (performance.now() - began > LONGEST_MS) stop.abort(new Error("It did not end."));
    else if (await isCramped(folder)) stop.abort(new NoRoom(`The disk of ${folder} became nearly full.`));
    else await flushWork(folder);
  }, log);
  watch.start(WATCH_EVERY_MS);
  await save(file, stop.signal).finally(() => watch.stop());
  return statSync(file).size;
}

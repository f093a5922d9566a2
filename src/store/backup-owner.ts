// A folder of backups serves one site, or a trial restore would take the live site's backups for its own.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join, resolve } from "node:path";
import { hashToken, newId } from "./ids.ts";
import type { Db } from "./schema.ts";
import { readSetting, settledSetting, writeSetting } from "./settings.ts";
import type { Store } from "./store.ts";

/** Only these names are Brink's to delete. */
export const BACKUP_NAME = /^(daily-\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z|before-upgrade-\d+)\.db$/;

export interface BackupFolder {
  readonly folder: string;
  readonly data: string;
  readonly databaseUrl?: string | undefined;
}

export function ownerFile({ folder }: BackupFolder): string {
  return join(folder, ".brink-site");
}

function marksIn(backups: BackupFolder): string[] {
  const file = ownerFile(backups);
  return existsSync(file) ? (readFileSync(file, "utf8").match(/\S+/g) ?? []) : [];
}

/** Such a folder moves, is copied and goes with the data folder. */
function isBesideData({ folder, data }: BackupFolder): boolean {
  return dirname(resolve(folder)) === resolve(data);
}

/** Where the database is. A restore in place keeps it. */
function locationOf(backups: BackupFolder): string {
  const { databaseUrl, data } = backups;
  return hashToken(databaseUrl?.replace(/^.*@|\?.*/g, "") ?? (isBesideData(backups) ? ".." : realpathSync(data)));
}

/** Servers of one PostgreSQL can each have a folder at the same path. */
function placeOf(store: Store, { folder }: BackupFolder): string {
  return `${store.isShared ? hostname() : ""}:${resolve(folder)}`;
}

/** `id` is a site's own on PostgreSQL, whose servers may reach it by different URLs. */
export function isMarkedByAnother(backups: BackupFolder, id?: string): boolean {
  const marks = marksIn(backups);
  return marks.length > 0 && !marks.some((mark) => mark === id || mark === locationOf(backups));
}

export async function isAnotherSites(store: Store, backups: BackupFolder): Promise<boolean> {
  return isMarkedByAnother(backups, store.isShared ? await readSetting(store.db, "backup-owner") : undefined);
}

/** The folder was in use, and has gone or is a bare mount point. What was written there would be hidden later. */
export async function isAway(store: Store, backups: BackupFolder): Promise<boolean> {
  if (isBesideData(backups) || (await readSetting(store.db, "backup-place")) !== placeOf(store, backups)) return false;
  const names = existsSync(backups.folder) ? readdirSync(backups.folder) : [];
  return !existsSync(ownerFile(backups)) && !names.some((name) => BACKUP_NAME.test(name));
}

/** Makes the folder and marks it as this site's, or throws the reason why not. */
export async function takeFolder(store: Store, backups: BackupFolder): Promise<void> {
  const [{ db }, { folder }, file] = [store, backups, ownerFile(backups)];
  if (await isAway(store, backups))
    throw new Error(
      `The backups in ${folder} have gone, so none is made or deleted. Bring them back, or start afresh by making an empty file ${file}.`,
    );
  if (await isAnotherSites(store, backups))
    throw new Error(`${folder} holds another site's backups. If this site replaces that one, delete ${file}.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const id = store.isShared ? [await settledSetting(db, "backup-owner", newId)] : [];
  const marks = [locationOf(backups), ...id].join("\n");
  if (marksIn(backups).join("\n") !== marks) writeFileSync(file, marks, { mode: 0o600 });
  if (!isBesideData(backups)) await writeSetting(db, "backup-place", placeOf(store, backups));
}

/** For a restored copy, which has made no backups yet. */
export async function disownBackups(db: Db): Promise<void> {
  await db.deleteFrom("backups").execute();
  await db.deleteFrom("settings").where("key", "in", ["backup-owner", "backup-attempt"]).execute();
}

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isoTime } from "../../records/make.ts";
import { BACKUP_NAME, type BackupFolder, isAnotherSites } from "../../store/backup-owner.ts";
import { clearLeftovers } from "../../store/staging.ts";
import type { Store } from "../../store/store.ts";

const REPLACED_NAME = /^brink\.db\.replaced-\d+(-wal|-shm)?$/;

export function dailyName(now: number): string {
  return `daily-${isoTime(now).replaceAll(":", "")}.db`;
}

/** The path of each copy that Brink has made here, by its name. Unfinished ones that a kill left are deleted. */
export async function findCopies(store: Store, settings: BackupFolder): Promise<Map<string, string>> {
  const copies = new Map<string, string>();
  const places: [string, RegExp][] = [[settings.data, REPLACED_NAME]];
  if (!(await isAnotherSites(store, settings))) places.push([settings.folder, BACKUP_NAME]);
  for (const [parent, pattern] of places) {
    // The closing dot asks for a folder.
    if (!existsSync(`${parent}/.`)) continue;
    clearLeftovers(parent);
    for (const name of readdirSync(parent)) if (pattern.test(name)) copies.set(name, join(parent, name));
  }
  return copies;
}

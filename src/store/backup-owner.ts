// A folder of backups serves one site, or a trial restore would take the live site's backups for its own.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashToken, newId } from "./ids.ts";
import type { Db } from "./schema.ts";
import { readSetting, settledSetting } from "./settings.ts";

const OWNER_FILE = ".brink-site";

/** A site that has moved keeps its id, and one that is restored in place keeps its location. Either will do. */
export interface BackupFolder {
  readonly folder: string;
  /** Of the database. */
  readonly location: string;
}

function marksIn(folder: string): string[] {
  const file = join(folder, OWNER_FILE);
  return existsSync(file) ? (readFileSync(file, "utf8").match(/\S+/g) ?? []) : [];
}

export async function isAnotherSites(db: Db, { folder, location }: BackupFolder): Promise<boolean> {
  const own = [hashToken(location), await readSetting(db, "backup-owner")];
  const marks = marksIn(folder);
  return marks.length > 0 && !marks.some((mark) => own.includes(mark));
}

export async function takeFolder(db: Db, backups: BackupFolder): Promise<void> {
  const { folder, location } = backups;
  const file = join(folder, OWNER_FILE);
  if (await isAnotherSites(db, backups))
    throw new Error(`${folder} holds another site's backups. If this site replaces that one, delete ${file}.`);
  const marks = [hashToken(location), await settledSetting(db, "backup-owner", newId)].join("\n");
  if (marksIn(folder).join("\n") !== marks) writeFileSync(file, marks, { mode: 0o600 });
}

/** For a restored copy, which has made no backups yet. */
export async function disownBackups(db: Db): Promise<void> {
  await db.deleteFrom("backups").execute();
  await db.deleteFrom("settings").where("key", "in", ["backup-owner", "backup-attempt"]).execute();
}

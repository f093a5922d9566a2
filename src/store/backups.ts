// The list of the copies that Brink keeps of its database, and of the erasures that each has missed.

import { DAY_MS } from "../core/days.ts";
import { BACKUP_DAYS } from "../people/lifetimes.ts";
import type { Db, Schema } from "./schema.ts";

export type Backup = Schema["backups"];

/** Half a day short of the promise, since a backup that is under way is waited for. */
const GRACE_MS = (BACKUP_DAYS - 0.5) * DAY_MS;

/** When a copy must go. What a restore or an upgrade left may hold anything, so its time runs from when it was found. */
export function expiryOf({ at, bytes, erased_at }: Backup): number {
  return (bytes === null ? at : (erased_at ?? Infinity)) + GRACE_MS;
}

/** Makes erasures and the starts of backups take turns, so that each backup either lacks what was erased or is marked. */
export async function lockBackups(transaction: Db): Promise<void> {
  await transaction
    .insertInto("settings")
    .values({ key: "backup-attempt", value: "" })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ key: "backup-attempt" }))
    .execute();
}

/** Every copy so far holds what has just been erased, whatever its clock said. */
export async function noteErasure(transaction: Db, now: number): Promise<void> {
  await lockBackups(transaction);
  await transaction.updateTable("backups").set({ erased_at: now }).where("erased_at", "is", null).execute();
}

/** Newest first. */
export function listBackups(db: Db): Promise<Backup[]> {
  return db.selectFrom("backups").selectAll().orderBy("at", "desc").orderBy("name", "desc").execute();
}

export async function addBackup(transaction: Db, name: string, place: string, at: number): Promise<void> {
  await transaction
    .insertInto("backups")
    .values({ name, place, at, bytes: null, erased_at: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function updateBackup(transaction: Db, name: string, changes: Partial<Backup>): Promise<void> {
  await transaction.updateTable("backups").set(changes).where("name", "=", name).execute();
}

export async function forgetBackup(transaction: Db, name: string): Promise<void> {
  await transaction.deleteFrom("backups").where("name", "=", name).execute();
}

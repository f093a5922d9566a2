import { newId } from "./ids.ts";
import type { Db, Schema } from "./schema.ts";

export type Letter = Schema["outbox"];

export async function addLetter(db: Db, message: string, now: number): Promise<void> {
  await db.insertInto("outbox").values({ id: newId(), message, due_at: now, tries: 0 }).execute();
}

/** Takes the oldest letter for this server alone, until `until`. Letters go in order, so one that waits holds the rest. */
export async function claimLetter(db: Db, now: number, until: number): Promise<Letter | undefined> {
  const oldest = await db.selectFrom("outbox").selectAll().orderBy("id").limit(1).executeTakeFirst();
  if (!oldest || oldest.due_at > now) return undefined;
  return db
    .updateTable("outbox")
    .set({ due_at: until, tries: oldest.tries + 1 })
    .where("id", "=", oldest.id)
    .where("tries", "=", oldest.tries)
    .returningAll()
    .executeTakeFirst();
}

export async function delayLetter(db: Db, id: string, until: number): Promise<void> {
  await db.updateTable("outbox").set({ due_at: until }).where("id", "=", id).execute();
}

export async function makeLettersDue(db: Db, now: number): Promise<void> {
  await db.updateTable("outbox").set({ due_at: now }).where("due_at", ">", now).execute();
}

export async function removeLetter(db: Db, id: string): Promise<void> {
  await db.deleteFrom("outbox").where("id", "=", id).execute();
}

import { newId } from "./ids.ts";
import type { Db, TalkRow } from "./schema.ts";
import type { Notify } from "./store.ts";

/** Oldest first. */
export function talkAt(db: Db, table: string): Promise<TalkRow[]> {
  return db.selectFrom("talk").selectAll().where("table_id", "=", table).orderBy("id").execute();
}

export async function addTalk(transaction: Db, row: Omit<TalkRow, "id">): Promise<void> {
  await transaction
    .insertInto("talk")
    .values({ ...row, id: newId() })
    .execute();
}

/** Its words go for good. Returns whose it was, or undefined if there was nothing to hide. */
export async function hideTalk(transaction: Db, table: string, id: string): Promise<string | undefined> {
  const hidden = transaction.updateTable("talk").set({ text: null }).where("table_id", "=", table).where("id", "=", id);
  return (await hidden.where("text", "is not", null).returning("player_id").executeTakeFirst())?.player_id;
}

export async function announceTalkOf(transaction: Db, player: string, notify: Notify): Promise<void> {
  const tables = transaction.selectFrom("talk").select("table_id").distinct().where("player_id", "=", player);
  for (const { table_id: id } of await tables.execute()) notify({ kind: "talk", id });
}

export async function eraseTalkOf(transaction: Db, player: string, notify: Notify): Promise<void> {
  await announceTalkOf(transaction, player, notify);
  await transaction.deleteFrom("talk").where("player_id", "=", player).execute();
}

/** By table, the latest title. It is null if that was hidden, and empty if it was taken away. */
export async function titlesOf(db: Db, tables: readonly string[]): Promise<Map<string, string | null>> {
  if (tables.length === 0) return new Map();
  const titles = db
    .selectFrom("talk")
    .select(["table_id", "text"])
    .where("table_id", "in", tables)
    .where("kind", "=", "title");
  return new Map((await titles.orderBy("id").execute()).map(({ table_id, text }) => [table_id, text]));
}

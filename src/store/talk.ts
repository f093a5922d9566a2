import { sql } from "kysely";
import { newId } from "./ids.ts";
import type { Db, TalkRow } from "./schema.ts";
import type { Notify } from "./store.ts";

/** Newest first. `before` is a line's id. */
export function talkAt(db: Db, table: string, limit: number, before?: string): Promise<TalkRow[]> {
  const lines = db.selectFrom("talk").selectAll().where("table_id", "=", table).orderBy("id", "desc").limit(limit);
  return (before ? lines.where("id", "<", before) : lines).execute();
}

export async function countTalkOf(db: Db, table: string, player: string): Promise<number> {
  const lines = db.selectFrom("talk").select(({ fn }) => fn.countAll<number>().as("count"));
  return (await lines.where("player_id", "=", player).where("table_id", "=", table).executeTakeFirstOrThrow()).count;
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

/** The latest of each table that has one. Its text is null if it was hidden, and empty if it was taken away. */
export async function latestTitles(db: Db, tables: readonly string[]): Promise<TalkRow[]> {
  if (tables.length === 0) return [];
  const latest = sql`select id, (select max(id) from talk where table_id = tables.id and kind = 'title')
    from tables where id in (${sql.join(tables)})`;
  return db.selectFrom("talk").selectAll().where(sql<boolean>`(table_id, id) in (${latest})`).execute();
}

export async function titlesOf(db: Db, tables: readonly string[]): Promise<Map<string, string | null>> {
  return new Map((await latestTitles(db, tables)).map(({ table_id, text }) => [table_id, text]));
}

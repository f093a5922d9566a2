import { type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { Orders } from "../table/orders.ts";
import { compiled } from "./compiled.ts";
import { newId } from "./ids.ts";
import type { Db, Schema } from "./schema.ts";

const TABLES_PER_READ = 100;

export interface StoredOrders extends Orders {
  readonly id: string;
}

export async function saveOrders(transaction: Db, table: string, orders: Orders): Promise<void> {
  const row = { id: newId(), roll_below: orders.rollBelow, after_that: orders.then, round: orders.round, seen: 0 };
  await transaction
    .insertInto("orders")
    .values({ table_id: table, player_id: orders.player, ...row })
    .onConflict((conflict) => conflict.columns(["table_id", "player_id"]).doUpdateSet(row))
    .execute();
}

/** A suspended player's orders wait, as they must. */
export async function ordersAt(db: Db, table: string): Promise<StoredOrders[]> {
  const rows = await db
    .selectFrom("orders")
    .innerJoin("players", "players.id", "orders.player_id")
    .select(["orders.id", "player_id as player", "roll_below as rollBelow", "after_that as then", "round"])
    .where("table_id", "=", table)
    .where("suspended", "=", 0)
    .execute();
  return rows;
}

/** With `id`, only if they have not been changed since. */
export async function dropOrders(db: Db, table: string, player: string, id?: string): Promise<void> {
  const own = db.deleteFrom("orders").where("table_id", "=", table).where("player_id", "=", player);
  await (id === undefined ? own : own.where("id", "=", id)).execute();
}

/** Notes that they have been looked at. False if they have been changed; if not, they cannot be until the transaction ends. */
export async function noteSeen(db: Db, table: string, id: string, seen: number): Promise<boolean> {
  const noted = db.updateTable("orders").set({ seen }).where("table_id", "=", table).where("id", "=", id);
  return (await noted.returning("id").execute()).length > 0;
}

/** For a player whose suspension ends, since their tables may have moved meanwhile. */
export async function wakeOrders(db: Db, player: string): Promise<void> {
  await db.updateTable("orders").set({ seen: 0 }).where("player_id", "=", player).execute();
}

/** Where something has happened since the orders were looked at. Asking this costs a move nothing, and survives a crash. */
function ordersDue(db: Db): SelectQueryBuilder<Schema, "orders", { table_id: string }> {
  // Subqueries and no join, so that orders are always found by their own indexes.
  return db
    .selectFrom("orders")
    .select("table_id")
    .distinct()
    .where(sql<SqlBool>`seen < (select max(seq) from events where table_id = orders.table_id)`)
    .where(sql<SqlBool>`(select suspended from players where id = player_id) = 0`);
}

const idsOf = (rows: readonly { table_id: string }[]): string[] => rows.map(({ table_id }) => table_id);

/** It reads every order. */
export async function tablesWithOrdersDue(db: Db, limit: number): Promise<string[]> {
  return idsOf(await ordersDue(db).limit(limit).execute());
}

const selectDueAmong = compiled((db, ids: string[]) => ordersDue(db).where("table_id", "in", ids));

export async function tablesWithOrdersDueAmong(db: Db, ids: readonly string[]): Promise<string[]> {
  const due: string[] = [];
  for (let start = 0; start < ids.length; start += TABLES_PER_READ)
    due.push(...idsOf(await selectDueAmong(db, ids.slice(start, start + TABLES_PER_READ))));
  return due;
}

const selectUnseen = compiled((db, [limit]: [number]) => ordersDue(db).where("seen", "=", sql.lit(0)).limit(limit));

/** Orders that have just been given or woken, which need no move to make them due. */
export async function tablesWithUnseenOrders(db: Db, limit: number): Promise<string[]> {
  return idsOf(await selectUnseen(db, [limit]));
}

export async function dropRoundOrders(db: Db, table: string): Promise<void> {
  await db.deleteFrom("orders").where("table_id", "=", table).where("round", "is not", null).execute();
}

export async function dropAllOrders(db: Db, table: string): Promise<void> {
  await db.deleteFrom("orders").where("table_id", "=", table).execute();
}

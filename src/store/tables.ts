import type { TableEvent } from "../table/events.ts";
import type { Status } from "../table/table.ts";
import type { Db } from "./schema.ts";

export async function findSecret(db: Db, id: string): Promise<string | undefined> {
  return (await db.selectFrom("tables").select("secret").where("id", "=", id).executeTakeFirst())?.secret;
}

export async function readEvents(db: Db, id: string, afterSeq = 0): Promise<TableEvent[]> {
  const rows = await db
    .selectFrom("events")
    .select("data")
    .where("table_id", "=", id)
    .where("seq", ">", afterSeq)
    .orderBy("seq")
    .execute();
  return rows.map(({ data }) => JSON.parse(data) as TableEvent);
}

/** The newest listed tables. */
export async function listedTables(db: Db, status: Status, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom("tables")
    .select("id")
    .where("status", "=", status)
    .where("listed", "=", 1)
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
  return rows.map(({ id }) => id);
}

/** Those that have waited longest come first. */
export async function tablesAwaitingApproval(db: Db, limit: number): Promise<string[]> {
  const waiting = db.selectFrom("tables").select("id").where("status", "=", "awaiting-approval");
  return (await waiting.orderBy("id").limit(limit).execute()).map(({ id }) => id);
}

/** A player's newest tables, from before the table `before`. */
export async function tablesOf(
  db: Db,
  player: string,
  statuses: readonly Status[],
  limit: number,
  before?: string,
): Promise<string[]> {
  let seats = db.selectFrom("seats").select("table_id").where("player_id", "=", player).where("status", "in", statuses);
  if (before) seats = seats.where("table_id", "<", before);
  return (await seats.orderBy("table_id", "desc").limit(limit).execute()).map(({ table_id }) => table_id);
}

export async function dueTables(db: Db, now: number, limit: number): Promise<string[]> {
  const due = db.selectFrom("tables").select("id").where("due_at", "<=", now);
  return (await due.orderBy("due_at").limit(limit).execute()).map(({ id }) => id);
}

/** Changes nothing if the table has moved on from `seq`, since that move has set a time of its own. */
export async function postpone(db: Db, id: string, seq: number, dueAt: number | null): Promise<void> {
  await db.updateTable("tables").set({ due_at: dueAt }).where("id", "=", id).where("seq", "<=", seq).execute();
}

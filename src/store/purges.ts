// A purge removes what a spammer has put before others. It is stored, and done in small pieces, so that it holds up no
// move and outlasts a crash.
import { type SqlBool, sql } from "kysely";
import { logAct } from "./gms.ts";
import { updatePlayer } from "./players.ts";
import type { Db, Schema } from "./schema.ts";
import type { Notify } from "./store.ts";

export type Purge = Schema["purges"];

const TABLES_PER_PIECE = 10;
const LINES_PER_PIECE = 200;
const ROLLS_PER_PIECE = 500;

/** Suspends the player at once. Take their lock first. */
export async function startPurge(
  transaction: Db,
  occasion: Pick<Purge, "player_id" | "gm_id" | "reason"> & { readonly at: number },
): Promise<void> {
  const { player_id, gm_id, reason } = occasion;
  await updatePlayer(transaction, player_id, { suspended: 1 });
  await transaction.deleteFrom("calls").where("player_id", "=", player_id).execute();
  await endPurge(transaction, player_id);
  await transaction.insertInto("purges").values({ player_id, gm_id, reason, last_table: "", last_roll: 0 }).execute();
  await logAct(transaction, { ...occasion, act: "purged" });
}

export async function endPurge(transaction: Db, player: string): Promise<void> {
  await transaction.deleteFrom("purges").where("player_id", "=", player).execute();
}

/** This player's, or with none named any. */
export function findPurge(db: Db, player?: string): Promise<Purge | undefined> {
  const purges = db.selectFrom("purges").selectAll().limit(1);
  return (player ? purges.where("player_id", "=", player) : purges).executeTakeFirst();
}

/** The next few tables that have not started, and that the player made or has a seat at. */
export async function tablesToPurge(db: Db, { player_id, last_table }: Purge): Promise<string[]> {
  // Written as in its index.
  const waiting = sql<SqlBool>`status in ('open', 'awaiting-approval')`;
  const made = db.selectFrom("tables").select("id").where("maker", "=", player_id).where(waiting);
  const seats = db.selectFrom("seats").select("table_id as id").where("player_id", "=", player_id);
  const rows = await made.where("id", ">", last_table).orderBy("id").limit(TABLES_PER_PIECE).execute();
  for (const status of ["open", "awaiting-approval"] as const) {
    const later = seats.where("status", "=", status).where("table_id", ">", last_table);
    rows.push(...(await later.orderBy("table_id").limit(TABLES_PER_PIECE).execute()));
  }
  return [...new Set(rows.map(({ id }) => id))].sort().slice(0, TABLES_PER_PIECE);
}

export async function noteProgress(
  transaction: Db,
  player: string,
  progress: Pick<Purge, "last_table"> | Pick<Purge, "last_roll">,
): Promise<void> {
  await transaction.updateTable("purges").set(progress).where("player_id", "=", player).execute();
}

/** Lines and titles. False if none were left. */
export async function deleteSomeTalk(transaction: Db, { player_id }: Purge, notify: Notify): Promise<boolean> {
  const some = transaction.selectFrom("talk").select(["table_id", "id"]).where("player_id", "=", player_id);
  const deleted = await transaction
    .deleteFrom("talk")
    .where(sql<SqlBool>`(table_id, id) in ${some.limit(LINES_PER_PIECE)}`)
    .returning("table_id")
    .execute();
  for (const id of new Set(deleted.map(({ table_id }) => table_id))) notify({ kind: "talk", id });
  return deleted.length > 0;
}

/** False if no rolls were left. */
export async function hideSomeLabels(transaction: Db, { player_id, last_roll }: Purge): Promise<boolean> {
  const roller = transaction.selectFrom("rollers").select("rolls").where("player_id", "=", player_id);
  if (last_roll >= ((await roller.executeTakeFirst())?.rolls ?? 0)) return false;
  const last = last_roll + ROLLS_PER_PIECE;
  const rolls = transaction.updateTable("rolls").set({ label_key: null }).where("chain", "=", player_id);
  await rolls.where("number", ">", last_roll).where("number", "<=", last).execute();
  await noteProgress(transaction, player_id, { last_roll: last });
  return true;
}

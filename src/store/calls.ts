import type { Db, Schema } from "./schema.ts";

type Call = Schema["calls"];

const MESSAGES_KEPT = 10;

/** A player has one open call at a table: a second adds to the first. */
export async function saveCall(db: Db, call: Call): Promise<void> {
  const { table_id, player_id } = call;
  const calls = db.selectFrom("calls").select("message").where("table_id", "=", table_id);
  const earlier = await calls.where("player_id", "=", player_id).executeTakeFirst();
  const message = [...(earlier?.message.split("\n") ?? []), call.message].slice(-MESSAGES_KEPT).join("\n");
  await db
    .insertInto("calls")
    .values(call)
    .onConflict((conflict) => conflict.columns(["table_id", "player_id"]).doUpdateSet({ message }))
    .execute();
}

export function openCalls(db: Db, limit: number): Promise<Call[]> {
  return db.selectFrom("calls").selectAll().orderBy("at").limit(limit).execute();
}

export async function closeCalls(db: Db, table: string): Promise<void> {
  await db.deleteFrom("calls").where("table_id", "=", table).execute();
}

import { newId } from "./ids.ts";
import type { Db, LedgerRow } from "./schema.ts";

export type LevelChange = Pick<LedgerRow, "at" | "player_id" | "change" | "cause"> & Partial<LedgerRow>;

/** Changes a level and writes down why. No level goes below 0, so this returns the change really made. */
export async function changeLevel(transaction: Db, entry: LevelChange): Promise<number> {
  const player = transaction.updateTable("players").where("id", "=", entry.player_id);
  const { level } = await player
    .set((row) => ({ level: row("level", "+", entry.change) }))
    .returning("level")
    .executeTakeFirstOrThrow();
  if (level < 0) await player.set({ level: 0 }).execute();
  const change = entry.change - Math.min(level, 0);
  await transaction
    .insertInto("ledger")
    .values({ id: newId(), ...entry, change })
    .execute();
  return change;
}

export function readLedger(db: Db, player: string, limit: number, before?: string): Promise<LedgerRow[]> {
  const entries = db
    .selectFrom("ledger")
    .selectAll()
    .where("player_id", "=", player)
    .orderBy("id", "desc")
    .limit(limit);
  return (before ? entries.where("id", "<", before) : entries).execute();
}

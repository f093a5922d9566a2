import type { Db, LedgerRow } from "./schema.ts";

/** The latest DarkhoundJacks that earned a level which no void took back. */
export function latestJacks(
  db: Db,
  limit: number,
): Promise<Pick<LedgerRow, "at" | "player_id" | "table_id" | "roll">[]> {
  return db
    .selectFrom("ledger")
    .innerJoin("rolls", (join) => join.onRef("chain", "=", "table_id").onRef("number", "=", "roll"))
    .select(["ledger.at", "ledger.player_id", "table_id", "roll"])
    .where("cause", "=", "jack")
    .where("voided", "=", 0)
    .orderBy("ledger.at", "desc")
    .limit(limit)
    .execute();
}

import { awaited } from "../table/seating.ts";
import { type Table, UNFINISHED } from "../table/table.ts";
import type { Db, Schema } from "./schema.ts";

export type Departure = Schema["departures"];

async function note(transaction: Db, where: "seats.table_id" | "seats.player_id", id: string): Promise<void> {
  const seats = transaction
    .selectFrom("seats")
    .innerJoin("players", "players.id", "seats.player_id")
    .select(["table_id", "player_id"])
    .where(where, "=", id)
    .where("status", "in", UNFINISHED)
    .where("role", "!=", "replaced")
    .where("name_key", "is", null);
  await transaction
    .insertInto("departures")
    .columns(["table_id", "player_id"])
    .expression(seats)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Written with the deletion, so that no crash leaves a table waiting for someone who can never return. */
export function noteDeparturesOf(transaction: Db, deleted: string): Promise<void> {
  return note(transaction, "seats.player_id", deleted);
}

/** For a table that brings its players from the past: a rematch, or a game that a void has reopened. */
export async function noteDeparturesFrom(transaction: Db, table: Table): Promise<void> {
  if (table.status === "playing" || awaited(table).length > 0) await note(transaction, "seats.table_id", table.id);
}

export function readDepartures(db: Db, of: Partial<Departure>, limit: number): Promise<Departure[]> {
  return db
    .selectFrom("departures")
    .selectAll()
    .where(({ and }) => and(of))
    .limit(limit)
    .execute();
}

export async function forgetDeparture(db: Db, departure: Departure): Promise<void> {
  await db
    .deleteFrom("departures")
    .where(({ and }) => and(departure))
    .execute();
}

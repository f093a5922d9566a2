import { type SelectQueryBuilder, sql } from "kysely";
import { type Score, scoresAt } from "../table/standings.ts";
import type { Table } from "../table/table.ts";
import type { Db, Flag, Schema, SeasonRow } from "./schema.ts";

const PLACES = 200;

/** For a game that has just finished, or that a void has reopened. */
export async function saveResults(transaction: Db, table: Table): Promise<void> {
  await transaction.deleteFrom("results").where("table_id", "=", table.id).execute();
  const rows = scoresAt(table).map(({ player, wins, rounds, jacks }) => ({
    table_id: table.id,
    player_id: player,
    at: table.updatedAt,
    wins,
    rounds,
    jacks,
  }));
  if (rows.length > 0) await transaction.insertInto("results").values(rows).execute();
}

/** Newest first. */
export function listSeasons(db: Db): Promise<SeasonRow[]> {
  return db.selectFrom("seasons").selectAll().orderBy("starts_at", "desc").execute();
}

export function findSeason(db: Db, id: string): Promise<SeasonRow | undefined> {
  return db.selectFrom("seasons").selectAll().where("id", "=", id).executeTakeFirst();
}

/** A season without its table. */
export interface SeasonHead extends Omit<SeasonRow, "final"> {
  readonly closed: Flag;
}

/** Newest first. */
export function listSeasonHeads(db: Db): Promise<SeasonHead[]> {
  return db
    .selectFrom("seasons")
    .select(["id", "name", "starts_at", "ends_at", "first_day", "last_day", "zone"])
    .select(sql<Flag>`case when final is null then 0 else 1 end`.as("closed"))
    .orderBy("starts_at", "desc")
    .execute();
}

/** By season, the tables that these closed with. */
export async function finalTables(db: Db, ids: readonly string[]): Promise<Map<string, Score[]>> {
  if (ids.length === 0) return new Map();
  const rows = await db.selectFrom("seasons").select(["id", "final"]).where("id", "in", ids).execute();
  return new Map(rows.map(({ id, final }) => [id, JSON.parse(final ?? "[]")]));
}

export async function addSeason(transaction: Db, row: SeasonRow): Promise<void> {
  await transaction.insertInto("seasons").values(row).execute();
}

export async function deleteSeason(transaction: Db, id: string): Promise<void> {
  await transaction.deleteFrom("seasons").where("id", "=", id).execute();
}

/** A game that a void has reopened finishes twice, and stays with the season that closed on it. */
function resultsIn(db: Db, { id, starts_at, ends_at }: SeasonRow): SelectQueryBuilder<Schema, "results", object> {
  const elsewhere = db.selectFrom("season_games").select("table_id").where("season_id", "!=", id);
  return db
    .selectFrom("results")
    .where("at", ">=", starts_at)
    .where("at", "<=", ends_at)
    .where(({ not, exists, ref }) => not(exists(elsewhere.where("table_id", "=", ref("results.table_id")))));
}

/**
 * Best first. A closed season's is as it was then, whatever has been voided or whoever has gone since. A suspension
 * takes nobody out, since it can be lifted and a closing cannot.
 */
export async function tableOf(db: Db, season: SeasonRow): Promise<Score[]> {
  if (season.final !== null) return JSON.parse(season.final);
  return (
    resultsIn(db, season)
      .innerJoin("players", "players.id", "results.player_id")
      .select(({ fn }) => [
        "player_id as player",
        fn.countAll<number>().as("games"),
        fn.sum<number>("wins").as("wins"),
        fn.sum<number>("rounds").as("rounds"),
        fn.sum<number>("jacks").as("jacks"),
      ])
      .where("name_key", "is not", null)
      .groupBy("player_id")
      // As `byRank` has it.
      .orderBy(sql`sum(wins) desc, sum(jacks) desc, sum(rounds) desc, count(*), player_id`)
      .limit(PLACES)
      .execute()
  );
}

export async function closeSeason(transaction: Db, season: SeasonRow): Promise<void> {
  const games = resultsIn(transaction, season).select(["table_id", sql.val(season.id).as("season_id")]);
  await transaction
    .insertInto("season_games")
    .columns(["table_id", "season_id"])
    .expression(games)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const final = JSON.stringify(await tableOf(transaction, season));
  await transaction
    .updateTable("seasons")
    .set({ final, ends_at: season.ends_at, last_day: season.last_day })
    .where("id", "=", season.id)
    .where("final", "is", null)
    .execute();
}

export async function closeEndedSeasons(transaction: Db, now: number): Promise<void> {
  for (const season of await endedSeasons(transaction, now)) await closeSeason(transaction, season);
}

/** Those that are yet to be closed. */
export function endedSeasons(db: Db, now: number): Promise<SeasonRow[]> {
  return db.selectFrom("seasons").selectAll().where("final", "is", null).where("ends_at", "<", now).execute();
}

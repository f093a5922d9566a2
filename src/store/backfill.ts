// Migrations are frozen SQL, so they cannot run the rules. This fills in the derived columns and rows that they add,
// once the schema is the latest. It changes nothing that is filled in already.
import { at } from "../core/lists.ts";
import { findGame } from "../games/registry.ts";
import { foldText } from "../people/text.ts";
import { rebuild } from "../table/evolve.ts";
import type { Change } from "../table/history.ts";
import { isPrivate, type Table } from "../table/table.ts";
import { noteDeparturesFrom } from "./departures.ts";
import { countFaces, settleFaces, type Thrown } from "./faces.ts";
import { tieRow } from "./imported-rows.ts";
import { findPlayer } from "./players.ts";
import { changesResults, rowOf, saveSeats } from "./projections.ts";
import { readSoundHistory } from "./rebuild.ts";
import { isCharted } from "./rolls.ts";
import type { Db } from "./schema.ts";
import { listSeasons, saveResults } from "./seasons.ts";
import { readSetting } from "./settings.ts";

const TABLES_NAMED = 10;

/** Names that fold alike keep their accounts: the oldest has the plain key, and the rest add their id. */
async function foldNames(db: Db): Promise<void> {
  const unfolded = db.updateTable("players").where("name_key", "is not", null).where("name_fold", "is", null);
  const players = await unfolded.set({ name_key: null }).returning(["id", "name", "created_at"]).execute();
  const taken = new Set<string>();
  for (const { id, name } of players.sort((a, b) => a.created_at - b.created_at || (a.id < b.id ? -1 : 1))) {
    const fold = foldText(name);
    const key = taken.has(fold) ? `${fold}\n${id}` : fold;
    taken.add(fold);
    await db.updateTable("players").set({ name_key: key, name_fold: fold }).where("id", "=", id).execute();
  }
}

/** A member's name in the sheet was not kept, so the one that they have now stands for it. */
async function tieImportedRows(db: Db): Promise<void> {
  const unhashed = await db
    .deleteFrom("imported_rows")
    .whereRef("name_hash", "=", "player_id")
    .returningAll()
    .execute();
  for (const { player_id } of unhashed) {
    const player = await findPlayer(db, player_id);
    if (player) await tieRow(db, player.name, player_id);
  }
}

async function foldLabels(db: Db): Promise<void> {
  const labelled = db.selectFrom("rolls").where("game", "=", "roller").where("label_key", "is not", null);
  for (const { chain, number, label, label_key } of await labelled
    .select(["chain", "number", "label", "label_key"])
    .execute()) {
    const roll = db.updateTable("rolls").where("chain", "=", chain).where("number", "=", number);
    const key = foldText(label ?? "");
    if (key !== label_key) await roll.set({ label_key: key }).execute();
  }
}

async function fillTable(db: Db, history: readonly Change[]): Promise<void> {
  const table = at(history, history.length - 1).after;
  await saveResults(db, history.findLast(changesResults)?.after ?? table);
  if (table.status === "finished" && table.replaced.length === 0) return;
  const { id, maker, work, lobby } = rowOf(table, null);
  await db.updateTable("tables").set({ maker, work, lobby }).where("id", "=", id).execute();
  await saveSeats(db, table);
  await noteDeparturesFrom(db, table);
  const acts = db.selectFrom("gm_log").select("id").where("table_id", "=", id).where("act", "=", "substituted");
  for (const [index, act] of (await acts.orderBy("id").execute()).entries())
    await db.updateTable("gm_log").set({ replaced_id: table.replaced[index] }).where("id", "=", act.id).execute();
}

/** Returns the ids of those whose events are damaged. A game that just ran its course can only need its results. */
async function fillTables(db: Db): Promise<string[]> {
  const substituted = db.selectFrom("gm_log").select("table_id").where("act", "=", "substituted");
  const tables = db
    .selectFrom("tables")
    .select("id")
    .where("maker", "=", "")
    .where((eb) => eb("status", "!=", "finished").or("game", "=", "darkhound-jack").or("id", "in", substituted));
  const damaged: string[] = [];
  for (const { id } of await tables.execute()) {
    const history = await readSoundHistory(db, id, findGame);
    if (history) await fillTable(db, history);
    else damaged.push(id);
  }
  return damaged;
}

/** A game that was reopened after its season had closed was counted there, though its results are gone or later. */
async function noteReopenedGames(db: Db): Promise<void> {
  const closed = (await listSeasons(db)).filter(({ final }) => final !== null);
  const voided = db.selectFrom("gm_log").select("table_id").where("act", "=", "voided");
  for (const { id } of await db.selectFrom("tables").select("id").where("id", "in", voided).execute()) {
    // A game finishes and is reopened by turns.
    const times = ((await readSoundHistory(db, id, findGame)) ?? [])
      .filter(changesResults)
      .map(({ event }) => event.at);
    const season = closed.findLast(({ starts_at, ends_at }) => {
      const until = times.filter((time) => time <= ends_at);
      return until.length % 2 === 1 && at(until, until.length - 1) >= starts_at;
    });
    if (season)
      await db
        .insertInto("season_games")
        .values({ table_id: id, season_id: season.id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}

/** As its first event made it, which settles whether it is private. Null if that cannot be read. */
async function tableAsMade(db: Db, id: string): Promise<Table | null> {
  const first = db.selectFrom("events").select("data").where("table_id", "=", id).where("seq", "=", 1);
  const data = (await first.executeTakeFirst())?.data ?? "";
  try {
    return rebuild(id, [JSON.parse(data)], findGame);
  } catch {
    return null;
  }
}

/** An unlisted table that cannot be read is taken to be private. */
async function hidePrivateTables(db: Db): Promise<void> {
  const unlisted = db.selectFrom("tables").select("id").where("listed", "=", 0).where("private", "=", 0);
  let uncounted = false;
  for (const { id } of await unlisted.execute()) {
    const table = await tableAsMade(db, id);
    if (table && !isPrivate(table)) continue;
    await db.updateTable("tables").set({ private: 1 }).where("id", "=", id).execute();
    const shown = db.updateTable("rolls").set({ private: 1 }).where("chain", "=", id).where("private", "=", 0);
    const rolls = await shown.returning(["player_id", "face"]).execute();
    if (!table || !isCharted(table.game)) continue;
    const thrown = rolls.map(({ player_id, face }): Thrown => [player_id, table.game.faces.length, face]);
    await countFaces(db, thrown, -1);
    await countFaces(
      db,
      thrown.map(([, sides, face]): Thrown => ["", sides, face]),
    );
    uncounted = true;
  }
  if (uncounted) await settleFaces(db);
}

/** A damaged table does not keep the site from starting. It is named, and tried again, at every start. */
export async function backfill(db: Db): Promise<string | undefined> {
  if (!(await readSetting(db, "backfill-due"))) return undefined;
  const damaged = await db.transaction().execute(async (transaction) => {
    await foldNames(transaction);
    await tieImportedRows(transaction);
    await foldLabels(transaction);
    await noteReopenedGames(transaction);
    await hidePrivateTables(transaction);
    const left = await fillTables(transaction);
    if (left.length === 0) await transaction.deleteFrom("settings").where("key", "=", "backfill-due").execute();
    return left;
  });
  if (damaged.length === 0) return undefined;
  const named = damaged.slice(0, TABLES_NAMED).join(", ");
  return `The upgrade cannot read the events of these tables: ${named}. brink verify --store names every damaged table.`;
}

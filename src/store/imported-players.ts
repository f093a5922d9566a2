// What an import reads and writes of players, a whole sheet to a statement.
import { sql } from "kysely";
import { newId, newPlayerId } from "./ids.ts";
import type { Db, PlayerRow } from "./schema.ts";

const NAMES_COMPARED = 10_000;

/** The members' names that have more than one word. In a vast community, only the latest. */
export async function namesInWords(db: Db): Promise<string[]> {
  const players = db.selectFrom("players").select("name").where("name_fold", "like", "% %");
  const rows = await players
    .where("name_key", "is not", null)
    .orderBy("created_at", "desc")
    .limit(NAMES_COMPARED)
    .execute();
  return rows.map(({ name }) => name);
}

/** By folded name, those who have it, oldest first. */
export async function holdersOf(db: Db, folds: readonly string[]): Promise<Map<string | null, PlayerRow[]>> {
  const holders = new Map<string | null, PlayerRow[]>();
  if (folds.length === 0) return holders;
  const players = db.selectFrom("players").selectAll().where("name_fold", "in", folds).orderBy("created_at");
  for (const player of await players.execute())
    holders.set(player.name_fold, [...(holders.get(player.name_fold) ?? []), player]);
  return holders;
}

/** By folded name, the id of each who was made. Someone may have taken a name just now. */
export async function addAwaited(
  db: Db,
  members: readonly { name: string; fold: string }[],
  created_at: number,
): Promise<Map<string | null, string>> {
  if (members.length === 0) return new Map();
  const [no, yes] = [sql.lit<0>(0), sql.lit<1>(1)];
  const blank = { level: no, gm: no, ever_gm: no, suspended: no, silenced: no, awaited: yes, created_at };
  const made = await db
    .insertInto("players")
    .values(members.map(({ name, fold }) => ({ ...blank, id: newPlayerId(), name, name_key: fold, name_fold: fold })))
    .onConflict((conflict) => conflict.doNothing())
    .returning(["id", "name_fold"])
    .execute();
  return new Map(made.map(({ id, name_fold }) => [name_fold, id]));
}

/** By player, the levels that they have won at tables, and that no void has taken back. */
export async function levelsWon(db: Db, players: readonly string[]): Promise<Map<string, number>> {
  if (players.length === 0) return new Map();
  const rows = await db
    .selectFrom("ledger")
    .select(({ fn }) => ["player_id", fn.sum<number>("change").as("won")])
    .where("player_id", "in", players)
    .where("cause", "in", ["jack", "void"])
    .groupBy("player_id")
    .execute();
  return new Map(rows.map(({ player_id, won }) => [player_id, Math.max(0, won)]));
}

export interface Grant {
  readonly id: string;
  /** The sheet's level. */
  readonly wanted: number;
  readonly change: number;
}

/** Notes what the sheet said, changes the levels, and writes down why. */
export async function giveLevels(db: Db, grants: readonly Grant[], at: number): Promise<void> {
  if (grants.length === 0) return;
  const rows = grants.map(({ id, wanted, change }) => sql`(${id}, ${sql.lit(wanted)}, ${sql.lit(change)})`);
  const { rows: after } = await sql<{ id: string; level: number }>`
    with given (player, wanted, change) as (values ${sql.join(rows)})
    update players set imported_level = wanted, level_before_import = coalesce(level_before_import, level),
      level = level + change
    from given where id = player returning id, level`.execute(db);
  // A void can have taken a level since it was read, and no level goes below 0.
  const short = new Map(after.flatMap(({ id, level }) => (level < 0 ? [[id, level] as const] : [])));
  if (short.size > 0)
    await db
      .updateTable("players")
      .set({ level: 0 })
      .where("id", "in", [...short.keys()])
      .execute();
  const entries = grants
    .filter(({ change }) => change !== 0)
    .map(({ id, change }) => ({
      id: newId(),
      at,
      player_id: id,
      change: change - (short.get(id) ?? 0),
      cause: "imported" as const,
    }));
  if (entries.length > 0) await db.insertInto("ledger").values(entries).execute();
}

// Which member each row of a sheet is. A row is known by a hash of its name, so that a deleted name is not kept.
import { foldText } from "../people/text.ts";
import { hashToken, newSecret } from "./ids.ts";
import type { Db, PlayerRow } from "./schema.ts";
import { settledSetting } from "./settings.ts";

/** Makes the function that hashes a folded name. */
async function hasherOf(db: Db): Promise<(fold: string) => string> {
  const salt = await settledSetting(db, "name-salt", newSecret);
  return (fold) => hashToken(`${salt} ${fold}`);
}

/** By folded name, the member whom a sheet last meant by it, whether they have since been renamed or deleted. */
export async function findImported(db: Db, folds: readonly string[]): Promise<Map<string, PlayerRow>> {
  if (folds.length === 0) return new Map();
  const hashOf = await hasherOf(db);
  const byHash = new Map(folds.map((fold) => [hashOf(fold), fold]));
  const rows = await db
    .selectFrom("imported_rows")
    .innerJoin("players", "players.id", "imported_rows.player_id")
    .selectAll("players")
    .select("name_hash")
    .where("name_hash", "in", [...byHash.keys()])
    .execute();
  return new Map(rows.map((row) => [byHash.get(row.name_hash) ?? "", row]));
}

/** By folded name, the id of its member, or null to untie it. */
export async function tieRows(db: Db, ties: ReadonlyMap<string, string | null>): Promise<void> {
  if (ties.size === 0) return;
  const hashOf = await hasherOf(db);
  const untied = [...ties].flatMap(([fold, id]) => (id ? [] : hashOf(fold)));
  const rows = [...ties].flatMap(([fold, player_id]) => (player_id ? { name_hash: hashOf(fold), player_id } : []));
  if (untied.length > 0) await db.deleteFrom("imported_rows").where("name_hash", "in", untied).execute();
  if (rows.length === 0) return;
  await db
    .insertInto("imported_rows")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("name_hash").doUpdateSet(({ ref }) => ({ player_id: ref("excluded.player_id") })),
    )
    .execute();
}

export function tieRow(db: Db, name: string, player: string): Promise<void> {
  return tieRows(db, new Map([[foldText(name), player]]));
}

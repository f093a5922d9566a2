// Which member each row of a sheet is. A row is known by a hash of its name, so that a deleted name is not kept.
import { foldText } from "../people/text.ts";
import { hashToken, newSecret } from "./ids.ts";
import type { Db, PlayerRow } from "./schema.ts";
import { settledSetting } from "./settings.ts";

async function hashOf(db: Db, name: string): Promise<string> {
  return hashToken(`${await settledSetting(db, "name-salt", newSecret)} ${foldText(name)}`);
}

/** The member whom a sheet last meant by this name, whether they have since been renamed or deleted. */
export async function findImported(db: Db, name: string): Promise<PlayerRow | undefined> {
  return db
    .selectFrom("imported_rows")
    .innerJoin("players", "players.id", "imported_rows.player_id")
    .selectAll("players")
    .where("name_hash", "=", await hashOf(db, name))
    .executeTakeFirst();
}

export async function tieRow(db: Db, name: string, player_id: string): Promise<void> {
  await db
    .insertInto("imported_rows")
    .values({ name_hash: await hashOf(db, name), player_id })
    .onConflict((conflict) => conflict.column("name_hash").doUpdateSet({ player_id }))
    .execute();
}

export async function untieRow(db: Db, name: string): Promise<void> {
  await db
    .deleteFrom("imported_rows")
    .where("name_hash", "=", await hashOf(db, name))
    .execute();
}

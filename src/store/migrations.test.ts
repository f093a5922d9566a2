import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, it } from "vitest";
import { scratch } from "../../test/support/folders.ts";
import { copyOf, frozenFile } from "../../test/support/frozen.ts";
import { lastMigration, migrateTo } from "./migrations.ts";
import { readSetting } from "./settings.ts";
import { openSqlite } from "./sqlite.ts";
import { connectSqlite } from "./sqlite-driver.ts";

const connect = (folder) => connectSqlite(join(folder, "brink.db"));

async function schemaOf(db) {
  const { rows } = await sql`select name, sql from sqlite_schema order by name`.execute(db);
  return rows.map((row) => `${row.name}: ${row.sql?.replace(/\s+/g, " ")}`);
}

it.each(["release-1", "release-2", "release-3"])("makes the very schema that %s made", async (release) => {
  const [released, made] = [connect(copyOf(release)), connect(scratch())];
  await migrateTo(made, await lastMigration(released));
  expect(await schemaOf(made)).toEqual(await schemaOf(released));
});

it("leaves the database as it was when a migration fails", async () => {
  const folder = copyOf("release-1");
  const db = connect(folder);
  await sql`create table class_names (mine text)`.execute(db);
  const before = await schemaOf(db);
  await expect(openSqlite(folder)).rejects.toThrow("class_names already exists");
  expect([await lastMigration(db), await schemaOf(db)]).toEqual(["001", before]);
});

describe("an upgrade that cannot read a table's events", () => {
  it("upgrades the rest, names that table at every start, and upgrades it once it is mended", async () => {
    const folder = copyOf("release-1");
    const { disputed, open } = frozenFile("release-1", "keys").tables;
    const db = connect(folder);
    const change = (from, to) =>
      sql`update events set data = replace(data, ${from}, ${to}) where table_id = ${disputed} and seq = 1`.execute(db);
    const makerOf = async (id) => (await sql`select maker from tables where id = ${id}`.execute(db)).rows[0].maker;
    async function warningAtStart() {
      const store = await openSqlite(folder);
      await store.close();
      return store.warning;
    }

    await change("{", "<");
    for (const _ of [1, 2]) expect(await warningAtStart()).toContain(`these tables: ${disputed}.`);
    expect([await makerOf(disputed), await makerOf(open)]).toEqual(["", expect.stringMatching(/./)]);
    await change("<", "{");
    expect(await warningAtStart()).toBeUndefined();
    expect(await makerOf(disputed)).not.toBe("");
    expect(await readSetting(db, "backfill-due")).toBeFalsy();
  });
});

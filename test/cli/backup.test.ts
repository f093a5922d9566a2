import { join } from "node:path";
import { expect, inject, it } from "vitest";
import { lastMigration } from "../../src/store/migrations.ts";
import { connectSqlite } from "../../src/store/sqlite-driver.ts";
import { scratch } from "../support/folders.ts";
import { copyOf, copyOnPostgres } from "../support/frozen.ts";
import { brink } from "../support/process.ts";

async function factsOf(file) {
  const db = connectSqlite(file);
  const facts = [
    await lastMigration(db),
    await db.selectFrom("events").selectAll().orderBy("table_id").orderBy("seq").execute(),
  ];
  await db.destroy();
  return facts;
}

const stores = [["SQLite", async () => ["--data", copyOf("release-1")]]];
if (inject("postgres"))
  stores.push(["PostgreSQL", async () => ["--database-url", await copyOnPostgres(copyOf("release-1"))]]);

it.each(stores)("backs up an older version's %s database as it is, and leaves it so", async (_, flagsOf) => {
  const [flags, file] = [await flagsOf(), join(scratch(), "backup.db")];
  const released = await factsOf(join(copyOf("release-1"), "brink.db"));
  for (const force of [[], ["--force"]]) {
    expect(brink(["backup", file, ...flags, ...force])).toMatchObject({ status: 0, stderr: "" });
    expect(await factsOf(file)).toEqual(released);
  }
  expect(brink(["restore", file, "--data", scratch()]).status).toBe(0);
});

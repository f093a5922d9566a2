import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { describe, onTestFinished } from "vitest";
import { lastMigration, migrateTo } from "../../src/store/migrations.ts";
import { connectSqlite } from "../../src/store/sqlite-driver.ts";
import { newDatabase } from "./databases.ts";
import { scratch } from "./folders.ts";
import { onPostgres, sqliteServer } from "./server.ts";

export const frozenFile = (release, name) => JSON.parse(readFileSync(`test/fixtures/${release}/${name}.json`, "utf8"));

/** The moment between the last heartbeat and a freeze is downtime, which puts deadlines off by some seconds. */
export const toTheMinute = (answer) =>
  JSON.parse(JSON.stringify(answer), (key, value) => {
    if (key === "deadline" && value) return value.slice(0, 16);
    return key === "timeLeft" && value ? Math.round(value / 60_000) : value;
  });

export function copyOf(release) {
  const folder = scratch();
  copyFileSync(`test/fixtures/${release}/brink.db`, join(folder, "brink.db"));
  return folder;
}

/** A copy's rows in PostgreSQL, as its release would have kept them there. */
export async function copyOnPostgres(folder) {
  const url = await newDatabase();
  const source = connectSqlite(join(folder, "brink.db"));
  onTestFinished(() => source.destroy());
  const target = new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) }) });
  await migrateTo(target, await lastMigration(source));
  for (const { name } of [...(await source.introspection.getTables()), { name: "kysely_migration" }]) {
    const rows = await source.selectFrom(name).selectAll().execute();
    await target.deleteFrom(name).execute();
    if (rows.length > 0) await target.insertInto(name).values(rows).execute();
  }
  await target.destroy();
  return url;
}

/**
 * The suite is given a function that opens what a release left, at the moment when it was frozen. That function may be
 * given another, which plants rows before the upgrade.
 */
export function onFrozenSite(release, suite) {
  const { frozenAt } = frozenFile(release, "keys");
  const now = () => frozenAt;
  async function planted(plant) {
    const folder = copyOf(release);
    if (!plant) return folder;
    const db = connectSqlite(join(folder, "brink.db"));
    await plant(db);
    await db.destroy();
    return folder;
  }
  describe("on SQLite", () => suite(async (plant) => sqliteServer({ folder: await planted(plant), now })));
  onPostgres((start) => suite(async (plant) => start({ url: await copyOnPostgres(await planted(plant)), now })));
}

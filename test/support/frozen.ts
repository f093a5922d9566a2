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

/** The fixture's rows in PostgreSQL, as its release would have kept them there. */
export async function copyOnPostgres(release) {
  const url = await newDatabase();
  const source = connectSqlite(join(copyOf(release), "brink.db"));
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

/** The suite is given a function that opens what a release left, at the moment when it was frozen. */
export function onFrozenSite(release, suite) {
  const { frozenAt } = frozenFile(release, "keys");
  const now = () => frozenAt;
  describe("on SQLite", () => suite(() => sqliteServer({ folder: copyOf(release), now })));
  onPostgres((start) => suite(async () => start({ url: await copyOnPostgres(release), now })));
}

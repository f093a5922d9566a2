import { describe, inject, onTestFinished } from "vitest";
import { openPostgres } from "../../src/store/postgres.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { migratedDatabase, newDatabase } from "./databases.ts";
import { scratch } from "./folders.ts";
import { TestServer } from "./test-server.ts";

export function sqliteServer({ folder = scratch(), ...options } = {}) {
  return new TestServer(() => openSqlite(folder), options, onTestFinished).start();
}

async function postgresServer({ url, ...options } = {}) {
  const database = url ?? (await migratedDatabase());
  const server = await new TestServer(() => openPostgres(database), options, onTestFinished).start();
  return Object.assign(server, { sharesDatabase: true });
}

export function onPostgres(suite) {
  describe.runIf(inject("postgres"))("on PostgreSQL", () => suite(postgresServer));
}

/** For the built command: the suite is given a function that makes the flags for a new, empty store. */
export function withEachStoreFlags(suite) {
  describe("on SQLite", () => suite(async () => ["--data", scratch()]));
  onPostgres(() => suite(async () => ["--database-url", await newDatabase()]));
}

export function onEachStore(suite) {
  describe("on SQLite", () => suite(sqliteServer));
  onPostgres(suite);
}

import { sql } from "kysely";
import { expect, it } from "vitest";
import { scratch } from "../../test/support/folders.ts";
import { sqliteServer } from "../../test/support/server.ts";
import { StoreUnavailable } from "./errors.ts";
import { databaseFile, openSqlite } from "./sqlite.ts";
import { connectSqlite } from "./sqlite-driver.ts";
import { HEARTBEAT_MS } from "./uptime.ts";

// Earlier versions can lose commits when two processes checkpoint at once.
it("is SQLite 3.51.3 or later", async () => {
  const { rows } = await sql`select sqlite_version() as version`.execute(connectSqlite(":memory:"));
  expect(rows[0].version.localeCompare("3.51.3", "en", { numeric: true })).toBeGreaterThanOrEqual(0);
});

it("refuses writes of every kind while another program holds the lock, and takes them once it lets go", async () => {
  const folder = scratch();
  const server = await sqliteServer({ folder });
  const { db } = server.store;
  const players = await server.players(2);
  const table = await server.seated({ game: "target-100" }, players);
  const move = () => server.attempt(`/tables/${table.id}/moves`, { move: "roll", seq: table.seq }, players[0]);
  const setting = (key) => db.insertInto("settings").values({ key, value: "" });
  async function healthAfterHeartbeat() {
    server.time.ahead += HEARTBEAT_MS;
    await server.timekeeper.sweep();
    return (await server.request("GET", "/healthz")).status;
  }
  const patience = async () => (await sql`pragma busy_timeout`.execute(db)).rows[0].timeout;
  await sql`pragma busy_timeout = 10`.execute(db);

  await connectSqlite(databaseFile(folder))
    .transaction()
    .execute(async () => {
      expect(await move()).toBe("503 unavailable");
      await expect(setting("a").execute()).rejects.toThrow(StoreUnavailable);
      await expect(setting("b").returning("key").execute()).rejects.toThrow(StoreUnavailable);
      expect(await healthAfterHeartbeat()).toBe(503);
      // Each wait would stop the whole server.
      expect(await patience()).toBe(0);
    });
  expect(await healthAfterHeartbeat()).toBe(200);
  expect(await patience()).toBe(5000);
  expect(await setting("b").returning("key").execute()).toEqual([{ key: "b" }]);
  expect((await server.playOut(table, players)).status).toBe("finished");
});

// Killing a process cannot show this: only a power cut loses what the system has not yet written.
it("waits for the disk at every commit", async () => {
  const store = await openSqlite(scratch());
  expect((await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(store.db)).rows).toEqual([
    { journal_mode: "wal", synchronous: 2 },
  ]);
  await store.close();
});

import { describe, inject, onTestFinished } from "vitest";
import { buildServer } from "../../src/server/server.ts";
import { appointGm } from "../../src/store/gms.ts";
import { openPostgres } from "../../src/store/postgres.ts";
import { writeSetting } from "../../src/store/settings.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { findSecret } from "../../src/store/tables.ts";
import { Client } from "./client.ts";
import { newDatabase } from "./databases.ts";
import { scratch } from "./folders.ts";
import { saltForJack } from "./rig.ts";

/** A real server on loopback, with a clock that the test can move on. */
class TestServer extends Client {
  constructor(open, options, time) {
    super("");
    Object.assign(this, { open, options, time });
  }

  async start() {
    this.store = await this.open();
    const now = () => Date.now() + this.time.ahead;
    Object.assign(this, await buildServer({ store: this.store, now, logLevel: "silent", ...this.options }));
    this.url = await this.app.listen({ host: "127.0.0.1", port: 0 });
    onTestFinished(() => this.stop());
    return this;
  }

  async stop() {
    const { app, store } = this;
    this.app = undefined;
    if (!app) return;
    await app.close();
    await store.close();
  }

  async restart(downtime = 0) {
    await this.stop();
    this.time.ahead += downtime;
    await this.start();
  }

  /** Lets time go by with the server running. */
  async skip(time) {
    // Stamped ahead, so that the jump is not taken for downtime.
    await writeSetting(this.store.db, "alive-at", String(Date.now() + this.time.ahead + time));
    this.time.ahead += time;
  }

  /** The same, and does what falls due. */
  async pass(time) {
    await this.skip(time);
    // A missed turn can be two moves.
    await this.timekeeper.sweep();
    await this.timekeeper.sweep();
  }

  /** Another server on the same database. */
  twin() {
    return new TestServer(this.open, this.options, this.time).start();
  }

  async gm(name?) {
    const player = await this.player(name);
    await appointGm(this.store.db, player.id, null, "For a test.", Date.now());
    return player;
  }

  /** A full Darkhound Jack table whose fourth roll will be a DarkhoundJack for the first player. */
  async riggedForJack(players, settings = {}) {
    const { id } = await this.seated({ game: "darkhound-jack", ...settings }, players.slice(0, 2));
    const salt = saltForJack(await findSecret(this.store.db, id), [players[0].id, players[1].id]);
    return this.post(`/tables/${id}/seats`, { salt }, players[2]);
  }
}

export function sqliteServer({ folder = scratch(), ...options } = {}) {
  return new TestServer(() => openSqlite(folder), options, { ahead: 0 }).start();
}

async function postgresServer({ url, ...options } = {}) {
  const database = url ?? (await newDatabase());
  const server = await new TestServer(() => openPostgres(database), options, { ahead: 0 }).start();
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

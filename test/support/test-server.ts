import { COST } from "../../src/server/features/players/passwords.ts";
import { buildServer } from "../../src/server/server.ts";
import { appointGm } from "../../src/store/gms.ts";
import { writeSetting } from "../../src/store/settings.ts";
import { findSecret } from "../../src/store/tables.ts";
import { Client } from "./client.ts";
import { saltForJack } from "./rig.ts";

// New passwords are hashed cheaply in this process. The command, and stored hashes, keep the real cost.
COST[0] = 2 ** 8;

/** A real server on loopback, with a clock that the test can move on. */
export class TestServer extends Client {
  /** `afterTest` takes what must be done when the test ends. */
  constructor(open, options, afterTest, time = { ahead: 0 }) {
    super("");
    Object.assign(this, { open, options, afterTest, time });
  }

  async start(port = 0) {
    this.store = await this.open();
    const now = () => Date.now() + this.time.ahead;
    Object.assign(this, await buildServer({ store: this.store, now, logLevel: "silent", ...this.options }));
    this.url = await this.app.listen({ host: "127.0.0.1", port });
    this.afterTest(() => this.stop());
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
    return new TestServer(this.open, this.options, this.afterTest, this.time).start();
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

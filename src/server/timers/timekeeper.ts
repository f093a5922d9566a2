import { forgetOldAttempts } from "../../store/attempts.ts";
import { deleteExpiredClasses } from "../../store/classes.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import { dueTables, postpone } from "../../store/tables.ts";
import { HEARTBEAT_MS, heartbeat, readOutages } from "../../store/uptime.ts";
import { botToMove } from "../../table/table.ts";
import { BotHands } from "../bots/bot-hands.ts";
import { Problem, problemOf } from "../http/problems.ts";
import type { Services } from "../services.ts";
import { Loop } from "./loop.ts";

const TICK_MS = 250;
const TABLES_PER_TICK = 1000;
const RETRY_DAMAGED_MS = 3_600_000;

/**
 * Does what falls due. Deadlines are in the database, so any server may find one, and the key on seq lets
 * only one of them act on it.
 */
export class Timekeeper {
  readonly #services: Services;
  readonly #loop: Loop;
  readonly #bots: BotHands;
  #beatAt = 0;
  /** Nothing is known of the time since the last heartbeat: this server has just started, or lost its database. */
  #wasDown = true;

  constructor(services: Services) {
    this.#services = services;
    this.#bots = new BotHands(services);
    this.#loop = new Loop(() => this.#tick(), services.log);
  }

  async start(): Promise<void> {
    await this.#beat();
    this.#loop.start(TICK_MS);
  }

  /** One round of the work, at once. */
  async sweep(): Promise<void> {
    await this.#loop.run();
    await this.#bots.settled();
  }

  async stop(): Promise<void> {
    await this.#loop.stop();
    await this.#bots.close();
  }

  async #tick(): Promise<void> {
    const { store, tables, now } = this.#services;
    tables.tidy();
    try {
      // Downtime is written down first, so that no clock runs out because of it.
      if (this.#wasDown || now() - this.#beatAt >= HEARTBEAT_MS) await this.#beat();
      const attended = await Promise.allSettled(
        (await dueTables(store.db, now(), TABLES_PER_TICK)).map((id) => this.#attend(id)),
      );
      for (const outcome of attended) if (outcome.status === "rejected") throw outcome.reason;
    } catch (error) {
      this.#wasDown ||= error instanceof StoreUnavailable;
      throw error;
    }
  }

  async #beat(): Promise<void> {
    const { store, tables, now } = this.#services;
    const time = now();
    tables.outages = await store.write(async (transaction, notify) => {
      await heartbeat(transaction, time, this.#wasDown ? 0 : 3 * HEARTBEAT_MS);
      await forgetOldAttempts(transaction, time);
      await deleteExpiredClasses(transaction, time, notify);
      return readOutages(transaction);
    });
    this.#beatAt = time;
    this.#wasDown = false;
  }

  async #attend(id: string): Promise<void> {
    const { store, tables, now, log } = this.#services;
    try {
      const table = await tables.read(id);
      const due = tables.dueAt(table);
      const bot = botToMove(table);
      if (due === null || due > now()) await postpone(store.db, id, table.seq, due);
      else if (bot) this.#bots.moveAt(table, bot);
      else await tables.act(id, { type: "time-up" });
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      // A refusal means that a player or another server got there first.
      if (error instanceof Problem && error.status < 500) return;
      problemOf(error, log);
      await postpone(store.db, id, 2 ** 31 - 1, now() + RETRY_DAMAGED_MS);
    }
  }
}

import type { Failure } from "../../api/status.ts";
import { coalesced } from "../../core/coalesce.ts";
import { HOUR_MS } from "../../core/durations.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import { dropAllOrders } from "../../store/orders.ts";
import { makeOutboxDue } from "../../store/outbox.ts";
import { dueTables, makeAllDue, noteWarned, postpone } from "../../store/tables.ts";
import { HEARTBEAT_MS, heartbeat, readOutages } from "../../store/uptime.ts";
import { CLOCK_SLACK_MS, retime, waitedOnAt } from "../../table/clock.ts";
import { mustLand } from "../../table/moves.ts";
import { warningOf } from "../../table/news.ts";
import { botToMove, type Table } from "../../table/table.ts";
import { reasonOf } from "../base/health.ts";
import { Loop } from "../base/loop.ts";
import { Problem, problemOf } from "../base/problems.ts";
import type { Services } from "../services.ts";
import { playOrders } from "../streams/orders.ts";
import { mayAdvertise } from "./adverts.ts";
import { BotMover } from "./bot-mover.ts";
import type { Chore } from "./chore.ts";
import { choresOf } from "./chores.ts";
import { OrderWatch } from "./order-watch.ts";
import { SolverQueue } from "./solver-queue.ts";

const TICK_MS = 250;
/** A tick that takes this long is stuck. */
const STUCK_MS = 30_000;
/** So many ticks in a row must fail before the timekeeper counts as failing. */
const FAILED_TICKS = 3;
const TABLES_PER_TICK = 1000;
const RETRY_DAMAGED_MS = HOUR_MS;
/** A gap in the heartbeat may be a clock that is wrong, so nothing that expired in one is erased for this long. */
const PROBATION_MS = 10 * 60_000;

/**
 * Does what falls due. Deadlines are in the database, so any server may find one, and the key on seq lets
 * only one of them act on it.
 */
export class Timekeeper {
  readonly #services: Services;
  readonly #loop: Loop;
  /** Work that no clock or bot should wait for. */
  readonly #chores: readonly Chore[];
  readonly #bots: BotMover;
  readonly #solverQueue: SolverQueue;
  readonly #orders: OrderWatch;
  #beatAt = 0;
  #certain = 0;
  #beatFailure: string | undefined;
  #tickFailures: string[] = [];
  #tickBegan: number | undefined;
  /** Nothing is known of the time since the last heartbeat: this server has just started, or lost its database. */
  #wasDown = true;
  readonly #beat = coalesced(() => this.#writeBeat());

  constructor(services: Services) {
    this.#services = services;
    this.#bots = new BotMover(services);
    this.#solverQueue = new SolverQueue(services, (id) => this.#attend(id, true));
    this.#orders = new OrderWatch(services);
    this.#loop = new Loop(() => this.#tick(), services.log);
    this.#chores = choresOf(services, () => this.certain);
    services.health.watch(() => this.#failure());
  }

  /** A time that has surely come, whatever the clock has done lately. */
  get certain(): number {
    return Math.min(this.#certain, this.#services.now());
  }

  async start(): Promise<void> {
    await this.#beat();
    this.#loop.start(TICK_MS);
    for (const chore of this.#chores) chore.start();
  }

  /** One round of the work, at once. */
  async sweep(): Promise<void> {
    await this.#loop.run();
    for (const chore of this.#chores) await chore.run();
    await this.#solverQueue.work();
    await this.#bots.settled();
  }

  async stop(): Promise<void> {
    await Promise.all([this.#loop, ...this.#chores].map((job) => job.stop()));
    await Promise.all([this.#solverQueue.close(), this.#bots.close()]);
  }

  #failure(): Failure | undefined {
    if (this.#beatFailure) return { what: "writes", reason: `The heartbeat cannot be written: ${this.#beatFailure}` };
    if (this.#tickFailures.length === FAILED_TICKS)
      return { what: "timekeeper", reason: `Clocks and bots are failing: ${this.#tickFailures[0]}` };
    const isStuck = this.#tickBegan !== undefined && performance.now() - this.#tickBegan > STUCK_MS;
    return isStuck ? { what: "timekeeper", reason: "Clocks and bots are stuck." } : undefined;
  }

  async #tick(): Promise<void> {
    const { store, agenda, tables, classes, health, now } = this.#services;
    this.#tickBegan = performance.now();
    try {
      tables.tidy();
      classes.tidy();
      // Downtime is written down first, so that no clock runs out because of it.
      const time = now();
      const jumped = tables.latestStamp > time + CLOCK_SLACK_MS;
      if (this.#wasDown || jumped || Math.abs(time - this.#beatAt) >= HEARTBEAT_MS) await this.#beat();
      await agenda.read(now());
      if (agenda.mayHave("unsolvedTable")) this.#solverQueue.work();
      await Promise.all((await this.#orders.due(TABLES_PER_TICK)).map((id) => this.#obey(id)));
      const due = agenda.mayHave("dueTable") ? await dueTables(store.db, now(), TABLES_PER_TICK) : [];
      const attended = await Promise.allSettled(due.map((id) => this.#attend(id)));
      for (const outcome of attended) if (outcome.status === "rejected") throw outcome.reason;
      this.#tickFailures = [];
      health.tickedAt = now();
    } catch (error) {
      this.#wasDown ||= error instanceof StoreUnavailable;
      this.#tickFailures = [reasonOf(error), ...this.#tickFailures].slice(0, FAILED_TICKS);
      throw error;
    } finally {
      this.#tickBegan = undefined;
    }
  }

  async #writeBeat(): Promise<void> {
    const { store, tables, now } = this.#services;
    const time = now();
    const stamped = tables.latestStamp;
    const written = store.write(async (transaction) => {
      const last = await heartbeat(transaction, time, this.#wasDown ? 0 : 3 * HEARTBEAT_MS);
      // The clock has been set back, so whatever was timed by it is looked at again.
      if (Math.max(last, stamped) > time + CLOCK_SLACK_MS) {
        await makeAllDue(transaction, time);
        await makeOutboxDue(transaction, time);
      }
      return readOutages(transaction);
    });
    tables.outages = await written.catch((error: unknown) => {
      this.#beatFailure = reasonOf(error);
      throw error;
    });
    if (tables.latestStamp === stamped) tables.latestStamp = 0;
    this.#beatAt = time;
    this.#certain = tables.outages.find(({ end }) => end > time - PROBATION_MS)?.start ?? time;
    // The database is back, so what failed while it was away says nothing of it now.
    if (this.#beatFailure) store.failures.clear();
    this.#beatFailure = undefined;
    this.#wasDown = false;
  }

  async #obey(id: string): Promise<void> {
    await playOrders(this.#services.tables, id).catch(async (error: unknown) => {
      if (error instanceof StoreUnavailable) throw error;
      // A table that cannot be read would otherwise be tried at every tick.
      if (problemOf(error, this.#services.log).code === "table-damaged")
        await dropAllOrders(this.#services.store.db, id);
    });
  }

  /** Before the deadline: gives any warning that is due, and says when to look again. */
  async #warn(table: Table, time: number, due: number | null): Promise<void> {
    const { store, tables } = this.#services;
    const { id, seq } = table;
    const warning = tables.warningAt(table);
    if (warning === null || time < warning) return postpone(store.db, id, seq, warning ?? due);
    await store.write(async (transaction, notify) => {
      const news = warningOf(table);
      if (
        (await noteWarned(transaction, id, tables.waitingSince(table))) &&
        (news.kind !== "wanted" || (await mayAdvertise(transaction, table, time)))
      )
        for (const write of tables.outboxWrites(news, table, time)) await write(transaction, notify);
      await postpone(transaction, id, seq, due);
    });
  }

  async #attend(id: string, waitsForBot = false): Promise<void> {
    const { store, tables, now, log } = this.#services;
    try {
      const table = await tables.read(id);
      for (const player of waitedOnAt(table)) await tables.holidays.load(player);
      const time = now();
      // The clock has jumped since the heartbeat, which has to see that first.
      if (Math.abs(time - this.#beatAt) > 3 * HEARTBEAT_MS) await this.#beat();
      const due = tables.dueAt(table);
      const bot = botToMove(table);
      if (mustLand(table)) await tables.act(id, { type: "land" });
      else if (due !== null && retime(table, time).ok) await tables.act(id, { type: "retime" });
      else if (due === null || due > time) await this.#warn(table, time, due);
      else if (!bot) await tables.act(id, { type: "time-up" });
      else if (waitsForBot) await this.#bots.moveAt(table, bot);
      else this.#bots.moveAt(table, bot);
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      // A refusal means that a player or another server got there first.
      if (error instanceof Problem && error.status < 500) return;
      problemOf(error, log);
      await postpone(store.db, id, 2 ** 31 - 1, now() + RETRY_DAMAGED_MS);
    }
  }
}

import { deleteExpiredClasses } from "../../store/classes.ts";
import { forgetOldCounters } from "../../store/counters.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import { countNotedFaces } from "../../store/faces.ts";
import { forgetOldSeeds } from "../../store/idempotency.ts";
import { dropAllOrders, tablesWithOrdersDue } from "../../store/orders.ts";
import { makeOutboxDue } from "../../store/outbox.ts";
import { closeEndedSeasons } from "../../store/seasons.ts";
import { forgetExpiredLinks } from "../../store/sessions.ts";
import { dueTables, makeAllDue, noteWarned, postpone } from "../../store/tables.ts";
import { HEARTBEAT_MS, heartbeat, readOutages } from "../../store/uptime.ts";
import { CLOCK_SLACK_MS, retime, warningAt } from "../../table/clock.ts";
import { botToMove, type Table } from "../../table/table.ts";
import { coalesced } from "../base/coalesce.ts";
import { Loop } from "../base/loop.ts";
import { Problem, problemOf } from "../base/problems.ts";
import type { Services } from "../services.ts";
import { unseatDeletedPlayers } from "../streams/departures.ts";
import { playOrders } from "../streams/orders.ts";
import { advancePurges } from "../streams/purges.ts";
import { BotMover } from "./bot-mover.ts";
import { SolverQueue } from "./solver-queue.ts";

const TICK_MS = 250;
const UPKEEP_MS = 1000;
const TABLES_PER_TICK = 1000;
const RETRY_DAMAGED_MS = 3_600_000;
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
  readonly #upkeep: Loop;
  readonly #bots: BotMover;
  readonly #solverQueue: SolverQueue;
  #beatAt = 0;
  /** Nothing is known of the time since the last heartbeat: this server has just started, or lost its database. */
  #wasDown = true;
  readonly #beat = coalesced(() => this.#writeBeat());

  constructor(services: Services) {
    this.#services = services;
    this.#bots = new BotMover(services);
    this.#solverQueue = new SolverQueue(services, (id) => this.#attend(id, true));
    this.#loop = new Loop(() => this.#tick(), services.log);
    this.#upkeep = new Loop(async () => {
      await services.store.scrub();
      await countNotedFaces(services.store);
      await advancePurges(services);
    }, services.log);
  }

  /** False from a failure of the database until a heartbeat is written again. */
  get canWrite(): boolean {
    return !this.#wasDown;
  }

  async start(): Promise<void> {
    await this.#beat();
    await this.#services.store.scrub();
    this.#loop.start(TICK_MS);
    this.#upkeep.start(UPKEEP_MS);
  }

  /** One round of the work, at once. */
  async sweep(): Promise<void> {
    await this.#loop.run();
    await this.#solverQueue.work();
    await this.#bots.settled();
  }

  async stop(): Promise<void> {
    await Promise.all([this.#loop.stop(), this.#upkeep.stop()]);
    await Promise.all([this.#solverQueue.close(), this.#bots.close()]);
  }

  async #tick(): Promise<void> {
    const { store, tables, classes, now } = this.#services;
    tables.tidy();
    classes.tidy();
    try {
      // Downtime is written down first, so that no clock runs out because of it.
      const time = now();
      const jumped = tables.latestStamp > time + CLOCK_SLACK_MS;
      if (this.#wasDown || jumped || Math.abs(time - this.#beatAt) >= HEARTBEAT_MS) await this.#beat();
      this.#solverQueue.work();
      await unseatDeletedPlayers(this.#services, {});
      await Promise.all((await tablesWithOrdersDue(store.db, TABLES_PER_TICK)).map((id) => this.#obey(id)));
      const attended = await Promise.allSettled(
        (await dueTables(store.db, now(), TABLES_PER_TICK)).map((id) => this.#attend(id)),
      );
      for (const outcome of attended) if (outcome.status === "rejected") throw outcome.reason;
    } catch (error) {
      this.#wasDown ||= error instanceof StoreUnavailable;
      throw error;
    }
  }

  async #writeBeat(): Promise<void> {
    const { store, tables, now } = this.#services;
    const time = now();
    const stamped = tables.latestStamp;
    tables.outages = await store.write(async (transaction, notify) => {
      const last = await heartbeat(transaction, time, this.#wasDown ? 0 : 3 * HEARTBEAT_MS);
      // The clock has been set back, so whatever was timed by it is looked at again.
      if (Math.max(last, stamped) > time + CLOCK_SLACK_MS) {
        await makeAllDue(transaction, time);
        await makeOutboxDue(transaction, time);
      }
      const outages = await readOutages(transaction);
      const certain = outages.find(({ end }) => end > time - PROBATION_MS)?.start ?? time;
      await forgetOldCounters(transaction, time);
      await forgetOldSeeds(transaction, time);
      await forgetExpiredLinks(transaction, certain);
      await deleteExpiredClasses(transaction, certain, notify);
      await closeEndedSeasons(transaction, certain);
      return outages;
    });
    if (tables.latestStamp === stamped) tables.latestStamp = 0;
    this.#beatAt = time;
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

  /** Before the deadline: warns the mover if it is time to, and says when to look again. */
  async #warn(table: Table, time: number, due: number | null): Promise<void> {
    const { store, tables } = this.#services;
    const { id, seq, turn, position } = table;
    const warning = warningAt(table, tables.outages);
    if (warning === null || time < warning) return postpone(store.db, id, seq, warning ?? due);
    await store.write(async (transaction, notify) => {
      const news = { kind: "hurry", seats: [position.toMove ?? 0] } as const;
      if (await noteWarned(transaction, id, turn.since))
        for (const write of tables.outboxWrites(news, table, time)) await write(transaction, notify);
      await postpone(transaction, id, seq, due);
    });
  }

  async #attend(id: string, waitsForBot = false): Promise<void> {
    const { store, tables, now, log } = this.#services;
    try {
      const table = await tables.read(id);
      const time = now();
      // The clock has jumped since the heartbeat, which has to see that first.
      if (Math.abs(time - this.#beatAt) > 3 * HEARTBEAT_MS) await this.#beat();
      const due = tables.dueAt(table);
      const bot = botToMove(table);
      if (due !== null && retime(table, time).ok) await tables.act(id, { type: "retime" });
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

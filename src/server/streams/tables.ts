import type { FastifyBaseLogger } from "fastify";
import { Chain } from "../../dice/chain.ts";
import type { FindGame } from "../../games/registry.ts";
import { Appender } from "../../store/appends.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import { newId, newSecret } from "../../store/ids.ts";
import type { Append, ExtraWrite, Warrant } from "../../store/projections.ts";
import type { Db } from "../../store/schema.ts";
import type { Notice, Store } from "../../store/store.ts";
import { findSecret, readEvents } from "../../store/tables.ts";
import { dueAt } from "../../table/clock.ts";
import type { Command, Outage } from "../../table/commands.ts";
import type { TableEvent, TableSettings } from "../../table/events.ts";
import { rebuild } from "../../table/evolve.ts";
import { type Change, historyOf } from "../../table/history.ts";
import { chainLength, seatOf, type Table } from "../../table/table.ts";
import { coalescedBy } from "../base/coalesce.ts";
import { accepted, found, Problem, problemOf } from "../base/problems.ts";
import { LiveTable, type Venue } from "./live-table.ts";

const IDLE_MS = 30_000;

export interface HostOptions {
  readonly store: Store;
  readonly findGame: FindGame;
  readonly log: FastifyBaseLogger;
  /** More to write with a change, in its transaction. */
  readonly alongside: ((change: Change) => ExtraWrite | undefined) | undefined;
  now(): number;
}

/** The way to every table. Memory is only a cache: the database has the last word. */
export class Tables implements Venue {
  readonly db: Db;
  readonly now: () => number;
  readonly findGame: FindGame;
  outages: readonly Outage[] = [];
  readonly #log: FastifyBaseLogger;
  readonly #alongside: HostOptions["alongside"];
  readonly appender: Appender;
  readonly #hosted = new Map<string, LiveTable>();
  /** A crowd arriving at a table shares one loading of it. */
  readonly #fetch = coalescedBy(async (id: string) => this.#hosted.get(id) ?? this.#keep(await this.#load(id)));
  /** The events after a seq, and the people that they and the table name. A crowd shares this too. */
  readonly news = coalescedBy(async (id: string, seq: number) => (await this.open(id)).newsSince(seq));
  /** The latest time that any change here was stamped with. */
  latestStamp = 0;

  constructor({ store, findGame, log, now, alongside }: HostOptions) {
    this.#alongside = alongside;
    this.db = store.db;
    this.now = now;
    this.findGame = findGame;
    this.#log = log;
    this.appender = new Appender(store);
    store.onNotice((notice) => this.#hear(notice));
  }

  get size(): number {
    return this.#hosted.size;
  }

  /** Making a table under an id that exists gives that table. */
  async create(settings: TableSettings, by: string, warrant?: Warrant, id: string = newId()): Promise<Table> {
    const secret = newSecret();
    const chain = new Chain(secret, chainLength(accepted(this.findGame(settings))));
    const event: TableEvent = { type: "created", ...settings, commitment: chain.link(0), by, seq: 1, at: this.now() };
    const table = rebuild(id, [event], this.findGame);
    if (!(await this.#append({ before: table, event, after: table, secret, wasDue: false, extras: [], warrant })))
      return this.read(id);
    return this.#keep(new LiveTable(this, table, chain)).table;
  }

  async open(id: string): Promise<LiveTable> {
    const hosted = this.#hosted.get(id) ?? (await this.#fetch(id));
    hosted.usedAt = performance.now();
    return hosted;
  }

  async read(id: string): Promise<Table> {
    return (await this.open(id)).read();
  }

  /** For lists, which leave out a table that cannot be read. */
  async readAll(ids: readonly string[]): Promise<Table[]> {
    const reads = ids.map((id) =>
      this.read(id).catch((error: unknown) => {
        if (error instanceof StoreUnavailable) throw error;
        return [];
      }),
    );
    return (await Promise.all(reads)).flat();
  }

  async history(id: string): Promise<Change[]> {
    await this.open(id);
    return historyOf(id, await readEvents(this.db, id), this.findGame);
  }

  async act(id: string, command: Command, warrant?: Warrant, also?: ExtraWrite): Promise<Table> {
    return (await this.open(id)).act(command, warrant, also);
  }

  dueAt(table: Table): number | null {
    return dueAt(table, this.outages);
  }

  commit(change: Change, warrant?: Warrant, also?: ExtraWrite): Promise<boolean> {
    const wasDue = this.dueAt(change.before) !== null;
    const extras = [also, this.#alongside?.(change)].filter((extra) => extra !== undefined);
    const { before, event, after } = change;
    return this.#append({ before, event, after, wasDue, extras, warrant });
  }

  #append(append: Omit<Append, "dueAt">): Promise<boolean> {
    this.latestStamp = Math.max(this.latestStamp, append.event.at);
    return this.appender.append({ ...append, dueAt: this.dueAt(append.after) });
  }

  /** Resolves when the work that tables have in hand is done. */
  async drain(): Promise<void> {
    await Promise.allSettled([...this.#hosted.values()].map((hosted) => hosted.settled()));
  }

  /** Forgets tables that nobody is using, and reads again those in doubt. */
  tidy(): void {
    const unusedSince = performance.now() - IDLE_MS;
    for (const [id, hosted] of this.#hosted) {
      if (hosted.isIdle && hosted.usedAt < unusedSince) this.#hosted.delete(id);
      else if (hosted.inDoubt && !hosted.isIdle) this.#inBackground(hosted.read());
    }
  }

  async #load(id: string): Promise<LiveTable> {
    const secret = found(await findSecret(this.db, id), "table");
    try {
      return LiveTable.withSecret(this, rebuild(id, await readEvents(this.db, id), this.findGame), secret);
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      this.#log.error({ err: error, table: id }, "a table cannot be read");
      throw new Problem(500, "table-damaged", "This table's stored history is damaged. Tell whoever runs the server.");
    }
  }

  /** Of two loads at once, the first is kept. */
  #keep(hosted: LiveTable): LiveTable {
    const kept = this.#hosted.get(hosted.table.id) ?? hosted;
    this.#hosted.set(kept.table.id, kept);
    return kept;
  }

  #hear(notice: Notice): void {
    if (notice.kind === "table") {
      const hosted = this.#hosted.get(notice.id);
      if (hosted?.lacks(notice.seq) && !hosted.isIdle) this.#inBackground(hosted.read());
    } else if (notice.kind === "player") {
      for (const hosted of this.#hosted.values()) {
        if (seatOf(hosted.table, notice.id) !== -1) this.#inBackground(hosted.refreshPeople());
      }
    }
  }

  #inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => problemOf(error, this.#log));
  }
}

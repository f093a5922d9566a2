import type { FastifyBaseLogger } from "fastify";
import type { Away } from "../../api/fields.ts";
import type { TableNews } from "../../api/live.ts";
import { Chain } from "../../dice/chain.ts";
import type { FindGame } from "../../games/registry.ts";
import { Appender } from "../../store/appends.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import { newId, newSecret } from "../../store/ids.ts";
import type { ExtraWrite, SessionCheck } from "../../store/projections.ts";
import type { Db } from "../../store/schema.ts";
import type { Notice, Store } from "../../store/store.ts";
import { findSecret, readEvents, readEventsSince } from "../../store/tables.ts";
import { deadline, dueAt, expectedAt, joined, waitedOnAt, warningAt, withGrace } from "../../table/clock.ts";
import type { Command, Outage } from "../../table/commands.ts";
import type { TableEvent, TableSettings } from "../../table/events.ts";
import { rebuild } from "../../table/evolve.ts";
import { type Change, historyOf } from "../../table/history.ts";
import { type News, newsIn } from "../../table/news.ts";
import { chainLength, type Table } from "../../table/table.ts";
import { batched, coalescedBy } from "../base/coalesce.ts";
import { accepted, found, Problem } from "../base/problems.ts";
import { Holidays } from "./holidays.ts";
import { LiveTable, type TableServices } from "./live-table.ts";
import { Streams } from "./stream.ts";

export interface TablesOptions {
  readonly store: Store;
  readonly findGame: FindGame;
  readonly log: FastifyBaseLogger;
  /** What to write with a piece of news, in its transaction, so that it reaches those who are away. */
  outboxWrites(news: News, table: Table, at: number): ExtraWrite[];
  now(): number;
}

/** The way to every table. */
export class Tables extends Streams<LiveTable> implements TableServices {
  readonly db: Db;
  readonly now: () => number;
  readonly findGame: FindGame;
  outages: readonly Outage[] = [];
  readonly outboxWrites: TablesOptions["outboxWrites"];
  readonly appender: Appender;
  readonly holidays: Holidays;
  /** The events after a seq, and everyone whom the table names. A crowd shares this too. */
  readonly news = coalescedBy(async (id: string, seq: number) => (await this.open(id)).newsSince(seq));
  /** The latest time that any change here was stamped with. */
  latestStamp = 0;
  /** Another server's commit brings news of many tables at once, which is read in one go. */
  readonly #since = batched((keys) => readEventsSince(this.db, keys));

  constructor({ store, findGame, log, now, outboxWrites }: TablesOptions) {
    super(log);
    this.outboxWrites = outboxWrites;
    this.db = store.db;
    this.now = now;
    this.findGame = findGame;
    this.appender = new Appender(store);
    this.holidays = new Holidays(store.db, now);
    store.onNotice((notice) => this.#hear(notice));
  }

  /** Making a table under an id that exists gives that table. */
  async create(settings: TableSettings, by: string, check?: SessionCheck, id: string = newId()): Promise<Table> {
    const secret = newSecret();
    const chain = new Chain(secret, chainLength(accepted(this.findGame(settings))));
    const event: TableEvent = { type: "created", ...settings, commitment: chain.link(0), by, seq: 1, at: this.now() };
    const table = rebuild(id, [event], this.findGame);
    if (!(await this.commit({ before: table, event, after: table }, check, undefined, secret))) return this.read(id);
    this.keep(id, new LiveTable(this, table, [event], chain));
    return table;
  }

  async read(id: string): Promise<Table> {
    return (await this.open(id)).read();
  }

  async eventsSince(id: string, seq: number): Promise<TableEvent[]> {
    return JSON.parse((await this.#since(`${id} ${seq}`)) ?? "[]");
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

  async act(id: string, command: Command, check?: SessionCheck, also?: ExtraWrite): Promise<Table> {
    return (await this.open(id)).act(command, check, also);
  }

  /** When the clock of the table's awaited player does not run. */
  stoppages(table: Table): readonly Outage[] {
    const holidays = this.#awaitedHolidays(table);
    if (holidays.length === 0) return this.outages;
    return joined([...this.outages, ...holidays.map((holiday) => withGrace(holiday, table))]);
  }

  /** Someone who is back from a holiday is warned of their deadline afresh. */
  waitingSince(table: Table): number {
    return Math.max(table.turn.since, ...this.#awaitedHolidays(table).map(({ end }) => end));
  }

  #awaitedHolidays(table: Table): readonly Outage[] {
    return waitedOnAt(table).flatMap((player) => this.holidays.of(player));
  }

  away(table: Table): Away[] {
    return this.holidays.awayAmong(expectedAt(table));
  }

  deadline(table: Table): number | null {
    return deadline(table, this.stoppages(table));
  }

  warningAt(table: Table): number | null {
    return warningAt(table, this.stoppages(table));
  }

  dueAt(table: Table): number | null {
    return dueAt(table, this.stoppages(table));
  }

  /** The same as `news`, but it starts over for a reader whose `chain` a restore has replaced. */
  async newsFor(id: string, { seq, chain }: { seq: number; chain?: string | undefined }): Promise<TableNews> {
    const isStale = chain !== undefined && chain !== (await this.read(id)).chain.commitment;
    return this.news(id, isStale ? Number.MAX_SAFE_INTEGER : seq);
  }

  /** `secret` comes with a table's first event. */
  commit(change: Change, check?: SessionCheck, also?: ExtraWrite, secret?: string): Promise<boolean> {
    const { before, event, after } = change;
    const extras = also ? [also] : [];
    for (const news of newsIn(change)) extras.push(...this.outboxWrites(news, after, event.at));
    this.latestStamp = Math.max(this.latestStamp, event.at);
    const [wasDue, dueAt] = [this.dueAt(before) !== null, this.warningAt(after) ?? this.dueAt(after)];
    return this.appender.append({ before, event, after, extras, check, secret, wasDue, dueAt });
  }

  protected async load(id: string): Promise<LiveTable> {
    let secret = found(await findSecret(this.db, id), "table");
    try {
      const events = await readEvents(this.db, id);
      const table = rebuild(id, events, this.findGame);
      // Its secret may have been replaced between the two reads.
      if (events.some(({ type }) => type === "restored")) secret = found(await findSecret(this.db, id), "table");
      return new LiveTable(this, table, events, new Chain(secret, chainLength(table.game)));
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      this.log.error({ err: error, table: id }, "a table cannot be read");
      throw new Problem(500, "table-damaged");
    }
  }

  #hear(notice: Notice): void {
    if (notice.kind === "table") {
      const table = this.cached.get(notice.id);
      if (!table?.lacks(notice.seq)) return;
      table.staleAt = performance.now();
      if (!table.isIdle) this.inBackground(table.read());
    } else if (notice.kind === "talk") {
      this.cached.get(notice.id)?.tellOfTalk();
    } else if (notice.kind === "person") {
      this.#refreshPerson(notice.id, notice.table);
    } else if (notice.kind === "holiday") {
      this.inBackground(this.holidays.load(notice.id).then(() => this.#refreshPerson(notice.id)));
    } else if (notice.kind === "missed") {
      this.inBackground(this.holidays.load());
    }
  }

  #refreshPerson(player: string, except?: string): void {
    for (const [id, table] of this.cached)
      if (table.named.has(player) && id !== except) this.inBackground(table.refreshPerson(player));
  }
}

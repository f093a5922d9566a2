import type { TableNews } from "../../api/live.ts";
import { Chain } from "../../dice/chain.ts";
import { findPeople } from "../../store/players.ts";
import type { ExtraWrite, Warrant } from "../../store/projections.ts";
import type { Db } from "../../store/schema.ts";
import { readEvents } from "../../store/tables.ts";
import { CLOCK_SLACK_MS, deadline } from "../../table/clock.ts";
import type { Command, Outage } from "../../table/commands.ts";
import { decide } from "../../table/decide.ts";
import type { TableEvent } from "../../table/events.ts";
import { evolve } from "../../table/evolve.ts";
import { type Change, playersIn } from "../../table/history.ts";
import { chainLength, type Table } from "../../table/table.ts";
import { coalesced } from "../base/coalesce.ts";
import { accepted } from "../base/problems.ts";
import { Queue } from "../base/queue.ts";
import type { Watcher } from "./table-watcher.ts";

/** What a hosted table needs of the server around it. */
export interface Venue {
  readonly db: Db;
  readonly outages: readonly Outage[];
  now(): number;
  commit(change: Change, warrant?: Warrant, also?: ExtraWrite): Promise<boolean>;
}

function playersOf({ seats, kept, replaced }: Table): (string | null)[] {
  return [...seats.map((seat) => seat?.player ?? null), ...kept, ...replaced];
}

/** One table in this server's memory. Work on it takes turns: decide, append, announce. */
export class LiveTable {
  table: Table;
  usedAt = performance.now();
  /** A write or read failed, so the database may know more than this copy. */
  inDoubt = false;
  readonly #venue: Venue;
  readonly #chain: Chain;
  readonly #queue = new Queue();
  readonly #watchers = new Set<Watcher>();
  #writingSeq = 0;
  #read: (() => Promise<Table>) | undefined;

  constructor(venue: Venue, table: Table, chain: Chain) {
    this.#venue = venue;
    this.table = table;
    this.#chain = chain;
  }

  static withSecret(venue: Venue, table: Table, secret: string): LiveTable {
    return new LiveTable(venue, table, new Chain(secret, chainLength(table.game)));
  }

  get isIdle(): boolean {
    return this.#watchers.size === 0 && this.#queue.isEmpty;
  }

  /** Whether this seq is news from another server. */
  lacks(seq: number): boolean {
    return seq > Math.max(this.table.seq, this.#writingSeq);
  }

  /** The table with every change that any server has committed. Any number of readers take one turn from the moves. */
  read(): Promise<Table> {
    this.#read ??= coalesced(() =>
      this.#queue.run(async () => {
        await this.#catchUp();
        return this.table;
      }),
    );
    return this.#read();
  }

  act(command: Command, warrant?: Warrant, also?: ExtraWrite): Promise<Table> {
    return this.#queue.run(async () => {
      for (;;) {
        const before = this.table;
        const { outages } = this.#venue;
        const clock = this.#venue.now();
        // Times never run backwards between servers that differ a little, but one that was plainly wrong is not kept to.
        const now = before.updatedAt > clock + CLOCK_SLACK_MS ? clock : Math.max(clock, before.updatedAt);
        const decision = decide(before, command, { now, outages, link: (index) => this.#chain.link(index) });
        // A refusal counts only if it was made on the latest state.
        if (!decision.ok && (await this.#catchUp())) continue;
        const event = { seq: before.seq + 1, at: now, ...accepted(decision) };
        const after = evolve(before, event);
        if (await this.#commit({ before, event, after }, warrant, also)) {
          await this.#advance(after, [event]);
          return after;
        }
        if (!(await this.#catchUp())) throw new Error(`Table ${before.id} has a seq that cannot be read`);
      }
    });
  }

  /** What has happened since `seq`. Stored events never change, so they are read without holding up a move. */
  async newsSince(seq: number): Promise<TableNews> {
    const { db } = this.#venue;
    const table = await this.read();
    const from = seq > table.seq ? 0 : seq;
    const events = from === table.seq ? [] : (await readEvents(db, table.id, from)).slice(0, table.seq - from);
    const people = await findPeople(db, [...playersOf(table), ...events.flatMap(playersIn)]);
    return { ...this.#news(table, events, people), ...(seq > table.seq && { startOver: true }) };
  }

  /** Sends the watcher all that follows `seq`. False if there is some that it must be sent first. */
  watch(watcher: Watcher, seq: number): boolean {
    if (seq !== this.table.seq) return false;
    this.#watchers.add(watcher);
    watcher.connection.socket.on("close", () => this.#watchers.delete(watcher));
    return true;
  }

  settled(): Promise<void> {
    return this.#queue.run(async () => {});
  }

  /** Tells watchers of a name or level that changed away from the table. */
  refreshPeople(): Promise<void> {
    return this.#queue.run(() => this.#announce([], true));
  }

  async #commit(change: Change, warrant: Warrant | undefined, also: ExtraWrite | undefined): Promise<boolean> {
    this.#writingSeq = change.event.seq;
    try {
      return await this.#venue.commit(change, warrant, also);
    } catch (error) {
      this.inDoubt = true;
      throw error;
    } finally {
      this.#writingSeq = 0;
    }
  }

  async #catchUp(): Promise<boolean> {
    this.inDoubt = true;
    const events = await readEvents(this.#venue.db, this.table.id, this.table.seq);
    const after = events.reduce(evolve, this.table);
    this.inDoubt = false;
    if (events.length > 0) await this.#advance(after, events);
    return events.length > 0;
  }

  #advance(after: Table, events: readonly TableEvent[]): Promise<void> {
    const newPeople = after.levels !== this.table.levels || events.some((event) => "by" in event || "player" in event);
    this.table = after;
    return this.#announce(events, newPeople);
  }

  async #announce(events: readonly TableEvent[], withPeople: boolean): Promise<void> {
    if (this.#watchers.size === 0) return;
    // Whoever starts watching while the names are read has these events already.
    const watchers = [...this.#watchers];
    let people: TableNews["people"];
    if (withPeople) {
      const ids = [...playersOf(this.table), ...events.flatMap(playersIn)];
      // The events are stored, so they go out even if the names cannot be read.
      people = await findPeople(this.#venue.db, ids).catch(() => undefined);
    }
    const news = this.#news(this.table, events, people);
    const text = JSON.stringify(news);
    for (const watcher of watchers) watcher.tell(news, text);
  }

  #news(table: Table, events: readonly TableEvent[], people: TableNews["people"]): TableNews {
    const due = table.status === "playing" ? deadline(table, this.#venue.outages) : null;
    return { type: "events", events, people, timeLeft: due === null ? undefined : due - this.#venue.now() };
  }
}

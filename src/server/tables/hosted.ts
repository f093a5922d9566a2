import type { TableNews } from "../../api/live.ts";
import { Chain } from "../../dice/chain.ts";
import { findPeople } from "../../store/players.ts";
import type { Extra } from "../../store/projections.ts";
import type { Db } from "../../store/schema.ts";
import { readEvents } from "../../store/tables.ts";
import { deadline } from "../../table/clock.ts";
import type { Command, Outage } from "../../table/commands.ts";
import { decide } from "../../table/decide.ts";
import type { TableEvent } from "../../table/events.ts";
import { evolve } from "../../table/evolve.ts";
import { type Change, playersIn } from "../../table/history.ts";
import { chainLength, type Table } from "../../table/table.ts";
import { accepted } from "../http/problems.ts";
import type { Line } from "../live/lines.ts";
import { Queue } from "../queue.ts";

/** What a hosted table needs of the server around it. */
export interface Venue {
  readonly db: Db;
  readonly outages: readonly Outage[];
  now(): number;
  commit(change: Change, also?: Extra): Promise<boolean>;
}

/** One table in this server's memory. Work on it takes turns: decide, append, announce. */
export class HostedTable {
  table: Table;
  usedAt = Date.now();
  /** A write or read failed, so the database may know more than this copy. */
  inDoubt = false;
  readonly #venue: Venue;
  readonly #chain: Chain;
  readonly #queue = new Queue();
  readonly #watchers = new Set<Line>();
  #writingSeq = 0;

  constructor(venue: Venue, table: Table, chain: Chain) {
    this.#venue = venue;
    this.table = table;
    this.#chain = chain;
  }

  static withSecret(venue: Venue, table: Table, secret: string): HostedTable {
    return new HostedTable(venue, table, new Chain(secret, chainLength(table.game)));
  }

  get isIdle(): boolean {
    return this.#watchers.size === 0 && this.#queue.isEmpty;
  }

  /** Whether this seq is news from another server. */
  lacks(seq: number): boolean {
    return seq > Math.max(this.table.seq, this.#writingSeq);
  }

  /** The table with every change that any server has committed. */
  read(): Promise<Table> {
    return this.#queue.run(async () => {
      await this.#catchUp();
      return this.table;
    });
  }

  act(command: Command, also?: Extra): Promise<Table> {
    return this.#queue.run(async () => {
      for (;;) {
        const before = this.table;
        const { outages } = this.#venue;
        const now = Math.max(this.#venue.now(), before.updatedAt);
        const decision = decide(before, command, { now, outages, link: (index) => this.#chain.link(index) });
        // A refusal counts only if it was made on the latest state.
        if (!decision.ok && (await this.#catchUp())) continue;
        const event = { seq: before.seq + 1, at: now, ...accepted(decision) };
        const after = evolve(before, event);
        if (await this.#commit({ before, event, after }, also)) {
          await this.#advance(after, [event]);
          return after;
        }
        if (!(await this.#catchUp())) throw new Error(`Table ${before.id} has a seq that cannot be read`);
      }
    });
  }

  /** What has happened since `seq`. A line that is given also gets all that follows, with no gap. */
  newsSince(seq: number, line?: Line): Promise<TableNews> {
    return this.#queue.run(async () => {
      await this.#catchUp();
      const all = (await readEvents(this.#venue.db, this.table.id)).slice(0, this.table.seq);
      const people = await findPeople(this.#venue.db, all.flatMap(playersIn));
      const news: TableNews =
        seq > all.length ? { ...this.#news(all, people), startOver: true } : this.#news(all.slice(seq), people);
      if (line?.isOpen) {
        line.send(JSON.stringify(news));
        this.#watchers.add(line);
        line.socket.on("close", () => this.#watchers.delete(line));
      }
      return news;
    });
  }

  settled(): Promise<void> {
    return this.#queue.run(async () => {});
  }

  /** Tells watchers of a name or level that changed away from the table. */
  refreshPeople(): Promise<void> {
    return this.#queue.run(() => this.#announce([], true));
  }

  async #commit(change: Change, also: Extra | undefined): Promise<boolean> {
    this.#writingSeq = change.event.seq;
    try {
      return await this.#venue.commit(change, also);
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
    let people: TableNews["people"];
    if (withPeople) {
      const ids = [...this.table.seats.map((seat) => seat?.player ?? null), ...events.flatMap(playersIn)];
      // The events are stored, so they go out even if the names cannot be read.
      people = await findPeople(this.#venue.db, ids).catch(() => undefined);
    }
    const text = JSON.stringify(this.#news(events, people));
    for (const line of this.#watchers) line.send(text);
  }

  #news(events: readonly TableEvent[], people: TableNews["people"]): TableNews {
    const due = this.table.status === "playing" ? deadline(this.table, this.#venue.outages) : null;
    return { type: "events", events, people, timeLeft: due === null ? undefined : due - this.#venue.now() };
  }
}

import type { FastifyBaseLogger } from "fastify";
import { coalesced } from "../../core/coalesce.ts";
import { coalescedBy } from "../base/coalesce.ts";
import { problemOf } from "../base/problems.ts";
import { Queue } from "../base/queue.ts";
import type { Connection } from "../base/sockets.ts";

const IDLE_MS = 30_000;

/**
 * One list of events in this server's memory, such as a table or a class. Its state only ever holds what the database
 * has committed. Each kind has its own way to add an event, since they settle a conflict differently.
 */
export abstract class Stream<
  State extends { readonly seq: number },
  Event,
  Watcher extends { readonly connection: Connection },
> {
  usedAt = performance.now();
  /** A write or read failed, so the database may know more than this copy. */
  inDoubt = false;
  protected state: State;
  /** Work on one stream takes turns. */
  protected readonly queue = new Queue();
  protected readonly watchers = new Set<Watcher>();
  #read: (() => Promise<State>) | undefined;

  constructor(state: State) {
    this.state = state;
  }

  protected abstract eventsAfter(seq: number): Promise<Event[]>;
  protected abstract evolve(state: State, event: Event): State;
  /** Tells any watchers of events that the state has just taken in. */
  protected abstract announce(events: readonly Event[], before: State): Promise<void> | void;

  get isIdle(): boolean {
    return this.watchers.size === 0 && this.queue.isEmpty;
  }

  /** The state with every change that any server has committed. Any number of readers take one turn between them. */
  read(): Promise<State> {
    this.#read ??= coalesced(() =>
      this.queue.run(async () => {
        await this.catchUp();
        return this.state;
      }),
    );
    return this.#read();
  }

  /** Resolves when the work in hand is done. */
  settled(): Promise<void> {
    return this.queue.run(async () => {});
  }

  protected addWatcher(watcher: Watcher): void {
    this.watchers.add(watcher);
    watcher.connection.socket.on("close", () => this.watchers.delete(watcher));
  }

  /** Within a turn. Says whether there was anything new. */
  protected async catchUp(): Promise<boolean> {
    this.inDoubt = true;
    const events = await this.eventsAfter(this.state.seq);
    const after = events.reduce((state, event) => this.evolve(state, event), this.state);
    this.inDoubt = false;
    if (events.length > 0) await this.advance(after, events);
    return events.length > 0;
  }

  protected async advance(after: State, events: readonly Event[]): Promise<void> {
    const before = this.state;
    this.state = after;
    await this.announce(events, before);
  }
}

type AnyStream = Stream<{ readonly seq: number }, unknown, { readonly connection: Connection }>;

/** The streams of one kind that are in use here. Memory is only a cache: the database has the last word. */
export abstract class Streams<One extends AnyStream> {
  protected readonly log: FastifyBaseLogger;
  protected readonly cached = new Map<string, One>();
  /** A crowd arriving at once shares one loading. */
  readonly #fetch = coalescedBy(async (id: string) => this.cached.get(id) ?? this.keep(id, await this.load(id)));

  constructor(log: FastifyBaseLogger) {
    this.log = log;
  }

  protected abstract load(id: string): Promise<One>;

  get size(): number {
    return this.cached.size;
  }

  async open(id: string): Promise<One> {
    const stream = this.cached.get(id) ?? (await this.#fetch(id));
    stream.usedAt = performance.now();
    return stream;
  }

  /** Forgets streams that nobody is using, and reads again those in doubt. */
  tidy(): void {
    const unusedSince = performance.now() - IDLE_MS;
    for (const [id, stream] of this.cached) {
      if (stream.isIdle && stream.usedAt < unusedSince) this.cached.delete(id);
      else if (stream.inDoubt && !stream.isIdle) this.inBackground(stream.read());
    }
  }

  /** Resolves when the work that they have in hand is done. */
  async drain(): Promise<void> {
    await Promise.allSettled([...this.cached.values()].map((stream) => stream.settled()));
  }

  /** Of two made at once, the first is kept. */
  protected keep(id: string, stream: One): One {
    const kept = this.cached.get(id) ?? stream;
    this.cached.set(id, kept);
    return kept;
  }

  protected inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => problemOf(error, this.log));
  }
}

import { randomInt } from "node:crypto";
import { HERE_FOR_MS, isHere } from "../../classroom/attendance.ts";
import { type ClassCommand, decideClass } from "../../classroom/decide.ts";
import { type ClassEvent, type StoredEvent, upgradeEvent } from "../../classroom/events.ts";
import { evolveClass } from "../../classroom/evolve.ts";
import { bytesIn, EMPTY_LIST, isSnapshotDue, type ListSize, sizeAfter } from "../../classroom/list-size.ts";
import { pairsAt } from "../../classroom/pairs.ts";
import { roomForAddress, roomInClass, type Stage, stageOf } from "../../classroom/room.ts";
import { makeSnapshot } from "../../classroom/snapshot.ts";
import { type ClassState, hasBegun, newClass, present } from "../../classroom/state.ts";
import {
  appendClassEvent,
  findClass,
  hasClassEvent,
  lockClass,
  readClassEvents,
  updateClass,
} from "../../store/classes.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import type { ClassRow, Db } from "../../store/schema.ts";
import type { Notify, Store } from "../../store/store.ts";
import type { DailyTally } from "../base/daily-tally.ts";
import { Pace } from "../base/pace.ts";
import { accepted, found, notFound, Problem } from "../base/problems.ts";
import { CLOSE, type Connection } from "../base/sockets.ts";
import { type ClassViews, viewsOf } from "./class-views.ts";
import { Stream } from "./stream.ts";

/** Changes within this time are sent together, so that a whole class choosing at once makes only a few updates. */
const GATHER_MS = 40;
const EVENTS_PER_READ = 500;
/** With these, work may be stored or erased. */
const ENDS_WORK: readonly (ClassEvent["type"] | undefined)[] = ["restated", "paired", "pairs-ended"];

export interface ClassServices {
  readonly store: Store;
  /** When a version later than 0.2.0 first served this database. */
  readonly upgradedAt: number;
  /** The bytes that each address has added to classes. Absent when rates are not limited. */
  readonly added: DailyTally | undefined;
  now(): number;
}

/** Someone who calls on a class. */
export interface ClassCaller {
  readonly live: LiveClass;
  readonly address: string;
  /** Why they may not act on the class in this state, if they may not. */
  refusal(state: ClassState, row: ClassRow): Problem | undefined;
}

/** A transaction that holds the class's lock. */
export interface Turn {
  readonly transaction: Db;
  readonly notify: Notify;
  readonly row: ClassRow;
  /** As the turn began. */
  readonly state: ClassState;
  /** Gives the state after it. */
  act(command: ClassCommand): Promise<ClassState>;
  /** Refuses to keep more lessons or work, if the class or the caller's address has stored too much for this stage. */
  checkRoom(stage: Stage): void;
}

interface ClassWatcher {
  readonly caller: ClassCaller;
  readonly connection: Connection;
  /** Which of the views is theirs. */
  viewIn(views: ClassViews): object;
  /** What they were last sent. */
  sent: string;
}

function restated(state: ClassState): ClassEvent {
  return { type: "restated", lesson: makeSnapshot(state) };
}

/** Pupils' choices do not conflict, so writes queue on a lock on the class's row, where a table's would race on `seq`. */
export class LiveClass extends Stream<ClassState, StoredEvent, ClassWatcher> {
  /** As it was last read. */
  row: ClassRow;
  declare state: ClassState;
  readonly #services: ClassServices;
  /** The highest `seq` that watchers are waiting to be sent. */
  #unsent: number | undefined;
  /** When they were last sent their views. */
  #sentAt = 0;
  #size = EMPTY_LIST;

  constructor(services: ClassServices, row: ClassRow) {
    super(newClass(JSON.parse(row.rules)));
    this.#services = services;
    this.row = row;
  }

  get views(): ClassViews {
    return viewsOf(this.row, this.state, this.#services.now());
  }

  /** About how many bytes its events take. */
  get bytes(): number {
    return bytesIn(this.#size);
  }

  /**
   * Reads its events a page at a time, before anything else uses it. A list that an earlier release let grow long is
   * replaced by snapshots on the way, so that no step reads or deletes much.
   */
  async load(): Promise<this> {
    const pace = new Pace();
    while ((await pace.run(() => this.#loadPage())) === EVENTS_PER_READ) await pace.rest();
    return this;
  }

  async act(caller: ClassCaller, command: ClassCommand): Promise<void> {
    await this.write(caller, (turn) => turn.act(command));
  }

  /** Checks the caller again under the lock, so that a token that has just been revoked stores nothing. */
  write<Value>(caller: ClassCaller, work: (turn: Turn) => Promise<Value>): Promise<Value> {
    const { id } = this.row;
    const { store, added, now } = this.#services;
    return this.queue.run(async () => {
      const written = store.write(async (transaction, notify) => {
        const row = await lockClass(transaction, id, now());
        const events = await readClassEvents(transaction, id, this.state.seq);
        let state = events.reduce((before, event) => this.evolve(before, event), this.state);
        const refusal = row ? caller.refusal(state, row) : notFound("class");
        if (refusal || !row) {
          // The copy in memory that admitted them is stale.
          this.inDoubt = true;
          throw refusal;
        }
        let size = this.#sizeWith(events);
        const [bytesBefore, { stored }] = [bytesIn(size) + row.stored, row];
        const addedToday = added?.of(caller.address) ?? 0;
        let mayChangeWork = true;
        function checkRoom(stage: Stage): void {
          accepted(roomInClass(stage, stored));
          accepted(roomForAddress(stage, addedToday));
        }
        async function act(command: ClassCommand): Promise<ClassState> {
          const before = state;
          const decided = accepted(decideClass(before, command, () => randomInt(2 ** 32), now()));
          mayChangeWork = ENDS_WORK.includes(decided?.type);
          if (!decided) return state;
          accepted(roomForAddress(stageOf(before, command), addedToday));
          state = evolveClass(before, decided);
          const event = isSnapshotDue(size) ? restated(state) : decided;
          size = sizeAfter(size, event, before);
          events.push(event);
          await appendClassEvent(transaction, id, state.seq, event);
          if (state.pupils !== before.pupils || state.rules !== before.rules)
            await updateClass(transaction, id, { size: present(state).length, rules: JSON.stringify(state.rules) });
          notify({ kind: "class", id, seq: state.seq, erased: command.act === "erase" });
          return state;
        }
        const value = await work({ transaction, notify, row, state, act, checkRoom });
        const storedAfter = mayChangeWork ? ((await findClass(transaction, "id", id, now()))?.stored ?? 0) : stored;
        return { value, row, after: state, events, size, growth: bytesIn(size) + storedAfter - bytesBefore };
      });
      const { value, row, after, events, size, growth } = await written.catch((error: unknown) => {
        // It may be stored though it failed.
        this.inDoubt ||= !(error instanceof Problem);
        throw error;
      });
      this.row = row;
      this.#size = size;
      added?.add(caller.address, growth);
      if (events.length > 0) await this.advance(after, events);
      return value;
    });
  }

  watch(caller: ClassCaller, connection: Connection, viewIn: ClassWatcher["viewIn"]): void {
    this.addWatcher({ connection, viewIn, caller, sent: "" });
    this.changed();
  }

  /** Sends the watchers their views soon. Without `seq`, anything may have changed, so the class is read again. */
  changed(seq = Infinity): void {
    if (this.watchers.size === 0) return;
    const waiting = this.#unsent;
    this.#unsent = Math.max(seq, waiting ?? 0);
    if (waiting !== undefined) return;
    setTimeout(() => {
      // Pages that are cut off reconnect, and are then told why.
      this.#sendViews().catch(() => {
        for (const { connection } of this.watchers) connection.socket.close(CLOSE.later);
      });
    }, GATHER_MS).unref();
  }

  /** A lease, or pair play, runs out with no event, so nothing else would tell the watchers. */
  checkLeases(): void {
    const now = this.#services.now();
    const hasLapsed = pairsAt(this.state, this.#sentAt) !== pairsAt(this.state, now);
    if (hasLapsed || this.state.pupils.some((pupil) => isHere(pupil, this.#sentAt) !== isHere(pupil, now)))
      this.changed(this.state.seq);
  }

  /** The row is read with them, since it holds the teacher's keys and the class may have gone. */
  protected async eventsAfter(seq: number): Promise<StoredEvent[]> {
    const { store, now } = this.#services;
    this.row = found(await findClass(store.db, "id", this.row.id, now()), "class");
    const events = await readClassEvents(store.db, this.row.id, seq);
    this.#size = this.#sizeWith(events);
    return events;
  }

  protected evolve(state: ClassState, event: StoredEvent): ClassState {
    const hereUntil = this.#services.upgradedAt + HERE_FOR_MS;
    return evolveClass(
      state,
      upgradeEvent(event, { hasBegun: hasBegun(state), createdAt: this.row.created_at, hereUntil }),
    );
  }

  /** The events hold private choices, so each watcher is sent a view in their place. */
  protected announce(): void {
    this.changed(this.state.seq);
  }

  #sizeWith(events: readonly StoredEvent[]): ListSize {
    return events.reduce((size, event) => sizeAfter(size, event, this.state), this.#size);
  }

  /** Returns how many events it read. */
  async #loadPage(): Promise<number> {
    const events = await readClassEvents(this.#services.store.db, this.row.id, this.state.seq, EVENTS_PER_READ);
    for (const event of events) {
      this.#size = sizeAfter(this.#size, event, this.state);
      this.state = this.evolve(this.state, event);
    }
    if (isSnapshotDue(this.#size)) await this.#shorten();
    return events.length;
  }

  async #shorten(): Promise<void> {
    const { store, now } = this.#services;
    const [{ id }, { seq }, snapshot] = [this.row, this.state, restated(this.state)];
    try {
      await store.write(async (transaction) => {
        // If the event has gone, another server has stored a later snapshot, which may have erased a name.
        if ((await lockClass(transaction, id, now())) && (await hasClassEvent(transaction, id, seq)))
          await appendClassEvent(transaction, id, seq, snapshot);
      });
      this.#size = sizeAfter(this.#size, snapshot, this.state);
    } catch (error) {
      // The class can be read even if nothing can be written.
      if (!(error instanceof StoreUnavailable)) throw error;
    }
  }

  async #sendViews(): Promise<void> {
    const wanted = this.#unsent ?? 0;
    this.#unsent = undefined;
    if (wanted > this.state.seq) await this.read();
    this.#sentAt = this.#services.now();
    const { views, state, row } = this;
    for (const watcher of this.watchers) {
      if (watcher.caller.refusal(state, row)) {
        watcher.connection.socket.close(CLOSE.policy);
        continue;
      }
      const view = watcher.viewIn(views);
      // A classmate's choice changes nothing that a pupil sees but the seq.
      const content = JSON.stringify({ ...view, seq: 0 });
      if (content !== watcher.sent) watcher.connection.send(JSON.stringify({ type: "class", view }));
      watcher.sent = content;
    }
  }
}

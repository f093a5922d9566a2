import { randomInt } from "node:crypto";
import { isHere } from "../../classroom/attendance.ts";
import { type ClassCommand, decideClass } from "../../classroom/decide.ts";
import { type StoredEvent, upgradeEvent } from "../../classroom/events.ts";
import { evolveClass } from "../../classroom/evolve.ts";
import { type ClassState, hasBegun, newClass, present } from "../../classroom/state.ts";
import { appendClassEvent, findClass, lockClass, readClassEvents, updateClass } from "../../store/classes.ts";
import type { ClassRow, Db } from "../../store/schema.ts";
import type { Notify, Store } from "../../store/store.ts";
import { accepted, found, notFound, Problem } from "../base/problems.ts";
import { CLOSE, type Connection } from "../base/sockets.ts";
import { type ClassViews, viewsOf } from "./class-views.ts";
import { Stream } from "./stream.ts";

/** Changes within this time are sent together, so that a whole class choosing at once makes only a few updates. */
const GATHER_MS = 40;

export interface ClassServices {
  readonly store: Store;
  now(): number;
}

/** Someone who calls on a class. */
export interface ClassCaller {
  readonly live: LiveClass;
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
  act(command: ClassCommand): Promise<void>;
}

interface ClassWatcher {
  readonly caller: ClassCaller;
  readonly connection: Connection;
  /** Absent for the teacher. */
  readonly pupil: number | undefined;
  /** What they were last sent. */
  sent: string;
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

  constructor(services: ClassServices, row: ClassRow) {
    super(newClass(JSON.parse(row.rules)));
    this.#services = services;
    this.row = row;
  }

  get views(): ClassViews {
    return viewsOf(this.row, this.state, this.#services.now());
  }

  act(caller: ClassCaller, command: ClassCommand): Promise<void> {
    return this.write(caller, (turn) => turn.act(command));
  }

  /** Checks the caller again under the lock, so that a token that has just been revoked stores nothing. */
  write<Value>(caller: ClassCaller, work: (turn: Turn) => Promise<Value>): Promise<Value> {
    const { id } = this.row;
    const { store, now } = this.#services;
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
        async function act(command: ClassCommand): Promise<void> {
          const before = state;
          const event = accepted(decideClass(before, command, () => randomInt(2 ** 32), now()));
          if (!event) return;
          state = evolveClass(before, event);
          events.push(event);
          await appendClassEvent(transaction, id, state.seq, event);
          if (state.pupils !== before.pupils || state.rules !== before.rules)
            await updateClass(transaction, id, { size: present(state).length, rules: JSON.stringify(state.rules) });
          notify({ kind: "class", id, seq: state.seq, erased: command.act === "erase" });
        }
        const value = await work({ transaction, notify, row, state, act });
        return { value, row, after: state, events };
      });
      const { value, row, after, events } = await written.catch((error: unknown) => {
        // It may be stored though it failed.
        this.inDoubt ||= !(error instanceof Problem);
        throw error;
      });
      this.row = row;
      if (events.length > 0) await this.advance(after, events);
      return value;
    });
  }

  watch(caller: ClassCaller, connection: Connection, pupil?: number): void {
    this.addWatcher({ connection, pupil, caller, sent: "" });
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

  /** A lease runs out with no event, so nothing else would tell the watchers. */
  checkLeases(): void {
    const now = this.#services.now();
    if (this.state.pupils.some((pupil) => isHere(pupil, this.#sentAt) !== isHere(pupil, now)))
      this.changed(this.state.seq);
  }

  /** The row is read with them, since it holds the teacher's keys and the class may have gone. */
  protected async eventsAfter(seq: number): Promise<StoredEvent[]> {
    const { store, now } = this.#services;
    this.row = found(await findClass(store.db, "id", this.row.id, now()), "class");
    return readClassEvents(store.db, this.row.id, seq);
  }

  protected evolve(state: ClassState, event: StoredEvent): ClassState {
    return evolveClass(state, upgradeEvent(event, { hasBegun: hasBegun(state), createdAt: this.row.created_at }));
  }

  /** The events hold private choices, so each watcher is sent a view in their place. */
  protected announce(): void {
    this.changed(this.state.seq);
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
      const view = watcher.pupil === undefined ? views.teacher() : views.pupil(watcher.pupil);
      // A classmate's choice changes nothing that a pupil sees but the seq.
      const content = JSON.stringify({ ...view, seq: 0 });
      if (content !== watcher.sent) watcher.connection.send(JSON.stringify({ type: "class", view }));
      watcher.sent = content;
    }
  }
}

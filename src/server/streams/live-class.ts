import { randomInt } from "node:crypto";
import { type ClassCommand, decideClass } from "../../classroom/decide.ts";
import { type ClassEvent, evolveClass } from "../../classroom/evolve.ts";
import { type ClassState, newClass, present } from "../../classroom/state.ts";
import { appendClassEvent, findClass, lockClass, readClassEvents, updateClass } from "../../store/classes.ts";
import type { ClassRow, Db } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import { accepted, found, type Problem } from "../base/problems.ts";
import { CLOSE, type Connection } from "../base/sockets.ts";
import { type ClassViews, viewsOf } from "./class-views.ts";
import { Stream } from "./stream.ts";

/** A whole class choosing at once makes a few updates, not one each. */
const GATHER_MS = 40;

export interface ClassServices {
  readonly store: Store;
  now(): number;
}

/** Why a caller may not act on the class as it now stands, if they may not. */
export type Guard = (state: ClassState, row: ClassRow) => Problem | undefined;

/** A transaction that has the class to itself. */
export interface Turn {
  readonly transaction: Db;
  readonly row: ClassRow;
  /** As the turn began. */
  readonly state: ClassState;
  act(command: ClassCommand): Promise<void>;
}

interface ClassWatcher {
  readonly guard: Guard;
  readonly connection: Connection;
  /** Null for the teacher. */
  readonly pupil: number | null;
  /** What they were last sent. */
  sent: string;
}

/** Sixty choices do not conflict with each other, so a class's changes take turns under a lock, on any servers. */
export class LiveClass extends Stream<ClassState, ClassEvent, ClassWatcher> {
  /** As it was last read. */
  row: ClassRow;
  declare state: ClassState;
  readonly #services: ClassServices;
  #gathering = false;

  constructor(services: ClassServices, row: ClassRow) {
    super(newClass(JSON.parse(row.rules)));
    this.#services = services;
    this.row = row;
  }

  get views(): ClassViews {
    return viewsOf(this.row, this.state);
  }

  act(command: ClassCommand, guard: Guard): Promise<void> {
    return this.write(guard, (turn) => turn.act(command));
  }

  /** The guard is asked under the lock, so a key that has been replaced meanwhile stores nothing. */
  write<Value>(guard: Guard, work: (turn: Turn) => Promise<Value>): Promise<Value> {
    const { id } = this.row;
    return this.queue.run(async () => {
      const written = this.#services.store.write(async (transaction, notify) => {
        const row = found(await lockClass(transaction, id), "class");
        const events = await readClassEvents(transaction, id, this.state.seq);
        let state = events.reduce(evolveClass, this.state);
        const refusal = guard(state, row);
        if (refusal) throw refusal;
        async function act(command: ClassCommand): Promise<void> {
          const before = state;
          const event = accepted(decideClass(before, command, () => randomInt(2 ** 32)));
          if (!event) return;
          state = evolveClass(before, event);
          events.push(event);
          await appendClassEvent(transaction, id, state.seq, event);
          if (state.pupils !== before.pupils)
            await updateClass(transaction, id, { size: present(state).length, rules: JSON.stringify(state.rules) });
          notify({ kind: "class", id, erased: command.act === "erase" });
        }
        const value = await work({ transaction, row, state, act });
        return { value, after: state, events };
      });
      const { value, after, events } = await this.doubting(written);
      if (events.length > 0) await this.advance(after, events);
      return value;
    });
  }

  watch(connection: Connection, pupil: number | null, guard: Guard): void {
    this.addWatcher({ connection, pupil, guard, sent: "" });
    this.changed();
  }

  changed(): void {
    if (this.#gathering || this.watchers.size === 0) return;
    this.#gathering = true;
    setTimeout(() => {
      this.#gathering = false;
      // Those who are cut off come back, and are then told why.
      this.#sendViews().catch(() => {
        for (const { connection } of this.watchers) connection.socket.close(CLOSE.later);
      });
    }, GATHER_MS).unref();
  }

  protected eventsAfter(seq: number): Promise<ClassEvent[]> {
    return readClassEvents(this.#services.store.db, this.row.id, seq);
  }

  protected evolve(state: ClassState, event: ClassEvent): ClassState {
    return evolveClass(state, event);
  }

  /** The events hold private choices, so each watcher is sent a view in their place. */
  protected announce(): void {
    this.changed();
  }

  async #sendViews(): Promise<void> {
    const { store, now } = this.#services;
    const row = found(await findClass(store.db, "id", this.row.id, now()), "class");
    await this.read();
    const views = viewsOf(row, this.state);
    for (const watcher of this.watchers) {
      const pupil = watcher.pupil === null ? undefined : this.state.pupils[watcher.pupil];
      if (watcher.guard(this.state, row)) {
        watcher.connection.socket.close(CLOSE.policy);
        continue;
      }
      const view = pupil ? views.pupil(pupil) : views.teacher();
      // A classmate's choice changes nothing that a pupil sees but the seq.
      const content = JSON.stringify({ ...view, seq: 0 });
      if (content !== watcher.sent) watcher.connection.send(JSON.stringify({ type: "class", view }));
      watcher.sent = content;
    }
  }
}

import { randomInt } from "node:crypto";
import { type ClassCommand, decideLesson } from "../../classroom/decide.ts";
import { type ClassEvent, evolveLesson } from "../../classroom/evolve.ts";
import { type Lesson, newLesson } from "../../classroom/lesson.ts";
import { appendClassEvent, findClass, lockClass, readClassEvents } from "../../store/classes.ts";
import type { ClassRow } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import { accepted, notFound } from "../base/problems.ts";
import { CLOSE, type Connection } from "../base/sockets.ts";
import { type ClassViews, viewsOf } from "./class-views.ts";
import { Stream } from "./stream.ts";

/** A whole class choosing at once makes a few updates, not one each. */
const GATHER_MS = 40;

export interface ClassServices {
  readonly store: Store;
  now(): number;
}

interface ClassWatcher {
  readonly connection: Connection;
  /** Null for the teacher. */
  readonly pupil: number | null;
  /** What they were last sent. */
  sent: string;
}

/** Sixty choices do not conflict with each other, so a class's changes take turns under a lock, on any servers. */
export class LiveClass extends Stream<Lesson, ClassEvent, ClassWatcher> {
  readonly row: ClassRow;
  readonly #services: ClassServices;
  #gathering = false;

  constructor(services: ClassServices, row: ClassRow) {
    super(newLesson(JSON.parse(row.rules)));
    this.#services = services;
    this.row = row;
  }

  get lesson(): Lesson {
    return this.state;
  }

  get views(): ClassViews {
    return viewsOf(this.row, this.state);
  }

  act(command: ClassCommand): Promise<void> {
    const { id } = this.row;
    return this.queue.run(async () => {
      const written = this.#services.store.write(async (transaction, notify) => {
        if (!(await lockClass(transaction, id))) throw notFound("class");
        const missed = await readClassEvents(transaction, id, this.state.seq);
        const latest = missed.reduce(evolveLesson, this.state);
        const event = accepted(decideLesson(latest, command, () => randomInt(2 ** 32)));
        await appendClassEvent(transaction, id, latest.seq + 1, event);
        notify({ kind: "class", id });
        return { after: evolveLesson(latest, event), events: [...missed, event] };
      });
      const { after, events } = await this.doubting(written);
      await this.advance(after, events);
    });
  }

  watch(connection: Connection, pupil: number | null): void {
    this.addWatcher({ connection, pupil, sent: "" });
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

  protected evolve(lesson: Lesson, event: ClassEvent): Lesson {
    return evolveLesson(lesson, event);
  }

  /** The events hold private choices, so each watcher is sent a view in their place. */
  protected announce(): void {
    this.changed();
  }

  async #sendViews(): Promise<void> {
    const { store, now } = this.#services;
    if (!(await findClass(store.db, "id", this.row.id, now()))) throw notFound("class");
    await this.read();
    const { views } = this;
    for (const watcher of this.watchers) {
      const pupil = watcher.pupil === null ? undefined : this.state.pupils[watcher.pupil];
      if (pupil?.removed) {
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

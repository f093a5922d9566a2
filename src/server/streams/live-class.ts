import { randomInt } from "node:crypto";
import { type ClassCommand, decideLesson, REMOVED } from "../../classroom/decide.ts";
import { evolveLesson } from "../../classroom/evolve.ts";
import { type Lesson, newLesson } from "../../classroom/lesson.ts";
import { appendClassEvent, findClass, lockClass, readClassEvents } from "../../store/classes.ts";
import type { ClassRow } from "../../store/schema.ts";
import { coalesced } from "../base/coalesce.ts";
import { accepted, notFound, Problem } from "../base/problems.ts";
import { Queue } from "../base/queue.ts";
import { CLOSE, type Connection } from "../base/sockets.ts";
import type { Services } from "../services.ts";
import { type ClassViews, viewsOf } from "./class-views.ts";

/** A whole class choosing at once makes a few updates, not one each. */
const GATHER_MS = 40;

/** One class in this server's memory. Its lesson only ever holds what the database has committed. */
export class LiveClass {
  readonly row: ClassRow;
  lesson: Lesson;
  usedAt = Date.now();
  readonly #services: Services;
  readonly #queue = new Queue();
  /** With the pupil's id, or null for the teacher, and what they were last sent. */
  readonly #watchers = new Map<Connection, { pupil: number | null; sent: string }>();
  #gathering = false;

  constructor(services: Services, row: ClassRow) {
    this.#services = services;
    this.row = row;
    this.lesson = newLesson(JSON.parse(row.rules));
  }

  get views(): ClassViews {
    return viewsOf(this.row, this.lesson);
  }

  get isIdle(): boolean {
    return this.#watchers.size === 0 && this.#queue.isEmpty;
  }

  /** A whole class coming back after a restart shares one reading of its events. */
  readonly catchUp = coalesced(async (): Promise<void> => {
    const before = this.lesson;
    const events = await readClassEvents(this.#services.store.db, this.row.id, before.seq);
    this.#advance(events.reduce(evolveLesson, before));
  });

  /** Decides under the class's lock, so that sixty choices at once, on any servers, all land. */
  act(command: ClassCommand): Promise<void> {
    const { id } = this.row;
    return this.#queue.run(async () => {
      const after = await this.#services.store.write(async (transaction, notify) => {
        if (!(await lockClass(transaction, id))) throw notFound("class");
        const known = this.lesson;
        const latest = (await readClassEvents(transaction, id, known.seq)).reduce(evolveLesson, known);
        const decision = decideLesson(latest, command, () => randomInt(2 ** 32));
        if (!decision.ok && decision.error.code === REMOVED.code) throw new Problem(403, REMOVED.code, REMOVED.message);
        const event = accepted(decision);
        await appendClassEvent(transaction, id, latest.seq + 1, event);
        notify({ kind: "class", id });
        return evolveLesson(latest, event);
      });
      this.#advance(after);
    });
  }

  watch(connection: Connection, pupil: number | null): void {
    this.#watchers.set(connection, { pupil, sent: "" });
    connection.socket.on("close", () => this.#watchers.delete(connection));
    this.changed();
  }

  changed(): void {
    if (this.#gathering || this.#watchers.size === 0) return;
    this.#gathering = true;
    setTimeout(() => {
      this.#gathering = false;
      // Those who are cut off come back, and are then told why.
      this.#announce().catch(() => {
        for (const connection of this.#watchers.keys()) connection.socket.close(CLOSE.later);
      });
    }, GATHER_MS).unref();
  }

  #advance(lesson: Lesson): void {
    if (lesson.seq > this.lesson.seq) this.lesson = lesson;
  }

  async #announce(): Promise<void> {
    const { store, now } = this.#services;
    if (!(await findClass(store.db, "id", this.row.id, now()))) throw notFound("class");
    await this.catchUp();
    const { views } = this;
    for (const [connection, watcher] of this.#watchers) {
      const pupil = watcher.pupil === null ? undefined : this.lesson.pupils[watcher.pupil];
      if (pupil?.removed) {
        connection.socket.close(CLOSE.policy);
        continue;
      }
      const view = pupil ? views.pupil(pupil) : views.teacher();
      // A classmate's choice changes nothing that a pupil sees but the seq.
      const content = JSON.stringify({ ...view, seq: 0 });
      if (content !== watcher.sent) connection.send(JSON.stringify({ type: "class", view }));
      watcher.sent = content;
    }
  }
}

import type { FastifyReply, FastifyRequest } from "fastify";
import { findClass } from "../../store/classes.ts";
import { hashToken } from "../../store/ids.ts";
import { found } from "../base/problems.ts";
import { bearerOf, cookieOptions } from "../http/access.ts";
import type { Services } from "../services.ts";
import { LiveClass } from "./live-class.ts";

const IDLE_MS = 60_000;

export type Role = "teacher" | "pupil";

/** The classes in use on this server, and the cookies that let people into them. */
export class Classes {
  readonly #services: Services;
  readonly #rooms = new Map<string, LiveClass>();

  constructor(services: Services) {
    this.#services = services;
    services.store.onNotice((notice) => notice.kind === "class" && this.#rooms.get(notice.id)?.changed());
  }

  /** The class with every change that any server has committed. */
  async open(id: string): Promise<LiveClass> {
    const { store, now } = this.#services;
    const row = found(await findClass(store.db, "id", id, now()), "class");
    const room = this.#rooms.get(id) ?? new LiveClass(this.#services, row);
    this.#rooms.set(id, room);
    room.usedAt = Date.now();
    await room.catchUp();
    return room;
  }

  /** For a socket's handler, straight after `open`. */
  opened(id: string): LiveClass {
    return found(this.#rooms.get(id), "class");
  }

  tidy(): void {
    for (const [id, room] of this.#rooms) if (room.isIdle && room.usedAt < Date.now() - IDLE_MS) this.#rooms.delete(id);
  }

  keyOf(request: FastifyRequest, role: Role): string {
    return hashToken(bearerOf(request) ?? request.cookies[`brink-${role}`] ?? "");
  }

  /** The cookie goes to this class's routes alone, and lasts as long as the class. */
  admit(reply: FastifyReply, { id, expires_at }: LiveClass["row"], role: Role, token: string): void {
    const maxAge = Math.ceil((expires_at - this.#services.now()) / 1000);
    reply.setCookie(`brink-${role}`, token, {
      ...cookieOptions(reply.request, this.#services),
      path: `/api/classes/${id}`,
      maxAge,
    });
  }
}

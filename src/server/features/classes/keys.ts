import type { FastifyReply, FastifyRequest } from "fastify";
import { hashToken } from "../../../store/ids.ts";
import { bearerOf, cookieOptions } from "../../http/access.ts";
import type { Services } from "../../services.ts";
import type { LiveClass } from "../../streams/live-class.ts";

type Role = "teacher" | "pupil";

/** The caller's key to a class, as it is stored. */
export function keyOf(request: FastifyRequest, role: Role): string {
  return hashToken(bearerOf(request) ?? request.cookies[`brink-${role}`] ?? "");
}

/** The cookie goes to this class's routes alone, and lasts as long as the class. */
export function setKeyCookie(
  reply: FastifyReply,
  services: Services,
  { id, expires_at }: LiveClass["row"],
  role: Role,
  token: string,
): void {
  reply.setCookie(`brink-${role}`, token, {
    ...cookieOptions(reply.request, services),
    path: `${services.basePath}/api/classes/${id}`,
    maxAge: Math.ceil((expires_at - services.now()) / 1000),
  });
}

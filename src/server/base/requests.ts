import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";
import { message } from "../../core/message.ts";
import type { Session } from "../../store/sessions.ts";
import { Problem } from "./problems.ts";

/** One visitor can have every address of an IPv6 /64, so those count as one. */
export function addressOf(request: FastifyRequest): string {
  return normalizeIP(request.ip, 64);
}

export function sessionOf({ caller }: FastifyRequest): Session | undefined {
  return caller?.kind === "player" ? caller.session : undefined;
}

/** Ends work that nobody is waiting for. No caller ever sees this refusal. */
export function stopIfGone(request: FastifyRequest): void {
  if (request.raw.socket.destroyed) throw new Problem(408, "too-slow", message("unreadable-request"));
}

import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";
import type { Session } from "../../store/sessions.ts";

/** One visitor can have every address of an IPv6 /64, so those count as one. */
export function addressOf(request: FastifyRequest): string {
  return normalizeIP(request.ip, 64);
}

export function sessionOf({ caller }: FastifyRequest): Session | undefined {
  return caller?.kind === "player" ? caller.session : undefined;
}

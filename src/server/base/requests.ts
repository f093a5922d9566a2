import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";

/** One visitor can have every address of an IPv6 /64, so those count as one. */
export function addressOf(request: FastifyRequest): string {
  return normalizeIP(request.ip, 64);
}

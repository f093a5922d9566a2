import rateLimit, { type RateLimitOptions } from "@fastify/rate-limit";
import type { App, Services } from "../services.ts";
import { tooMany } from "./problems.ts";

/** Counted for each player, or for each address when nobody is signed in. A whole school can share one address. */
export function perMinute(max: number): RateLimitOptions {
  return { max, timeWindow: 60_000 };
}

export async function limitRates(app: App, services: Services): Promise<void> {
  if (!services.rateLimit) return;
  await app.register(rateLimit, {
    ...perMinute(6000),
    hook: "preParsing",
    keyGenerator: (request) => request.player?.id ?? request.ip,
    allowList: (request) => !request.routeOptions.url?.startsWith("/api/"),
    errorResponseBuilder: (_, { after }) => tooMany(`That was too many requests. Try again in ${after}.`),
  });
}

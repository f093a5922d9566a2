import rateLimit, { type FastifyRateLimitStore, type RateLimitOptions } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";
import { DAY_MS } from "../../core/days.ts";
import { message, type Words } from "../../core/message.ts";
import { tooMany } from "../base/problems.ts";
import { addressOf, sessionOf } from "../base/requests.ts";
import { Turns } from "../base/turns.ts";
import type { App } from "../services.ts";
import type { Bound } from "./bounds.ts";

const WINDOWS = { minute: 60_000, day: DAY_MS };

const PER_MINUTE = 6000;
/** Where a route counts for each player. */
const PER_ADDRESS = 30_000;

declare module "fastify" {
  interface FastifyContextConfig {
    bound?: Bound;
  }
}

export function rateLimitOf({ perMinute = PER_MINUTE, bySession }: Partial<Bound>): RateLimitOptions {
  return {
    max: perMinute,
    timeWindow: WINDOWS.minute,
    keyGenerator: (request) => sessionOf(request)?.[bySession ? "token_hash" : "id"] ?? addressOf(request),
  };
}

/** The plugin's own store reads the system's clock, so one that was briefly ahead would keep a window open for days. */
class SteadyCounts implements FastifyRateLimitStore {
  readonly #counts = new Map<string, number>();
  #endsAt = 0;

  incr(key: string, done: (error: null, result: { current: number; ttl: number }) => void, window: number): void {
    const now = performance.now();
    if (now >= this.#endsAt) {
      this.#counts.clear();
      this.#endsAt = now + window;
    }
    const current = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, current);
    done(null, { current, ttl: this.#endsAt - now });
  }

  child(): SteadyCounts {
    return new SteadyCounts();
  }
}

function tellWait(seconds: number): Words {
  return seconds < 60
    ? message("too-many-requests.seconds", { seconds })
    : message("too-many-requests.minutes", { minutes: Math.round(seconds / 60) });
}

export async function limitRates(app: App): Promise<void> {
  await app.register(rateLimit, {
    ...rateLimitOf({}),
    store: SteadyCounts,
    hook: "preParsing",
    allowList: (request) => !request.routeOptions.url?.startsWith("/api/"),
    errorResponseBuilder: (_, { ttl }) => tooMany(tellWait(Math.ceil(ttl / 1000))),
  });

  // After each player's own limit and the body's check, so that one runaway script does not use up its school's share.
  app.addHook("onRoute", (route) => {
    const { bound, access } = route.config ?? {};
    if (!bound) return;
    const { perAddress = access && PER_ADDRESS, stores, inTurn } = bound;
    const ceiling = { minute: perAddress, day: "perDay" in stores ? stores.perDay : undefined };
    const checks = (["minute", "day"] as const).flatMap((window) => {
      const max = ceiling[window];
      if (max === undefined) return [];
      const count = app.createRateLimit({ max, timeWindow: WINDOWS[window], keyGenerator: addressOf });
      return async (request: FastifyRequest): Promise<void> => {
        const counted = await count(request);
        if (!counted.isAllowed && counted.isExceeded) throw tooMany(message("network-limit", { max, window }));
      };
    });
    route.preHandler = [...checks, ...[route.preHandler ?? []].flat()];
    if (!inTurn) return;
    const [turns, { handler }] = [new Turns(), route];
    route.handler = (request, reply) => turns.run(request, () => handler.call(app, request, reply));
  });
}

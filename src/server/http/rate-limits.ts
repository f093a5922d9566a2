import rateLimit, { type FastifyRateLimitStore, type RateLimitOptions } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";
import { message, type Words } from "../../core/message.ts";
import { tooMany } from "../base/problems.ts";
import { addressOf, sessionOf } from "../base/requests.ts";
import type { App } from "../services.ts";

const WINDOWS = { minute: 60_000, day: 86_400_000 };

/** The most that one address may ask of a route, however many players it makes. A whole school can share one. */
export type Ceiling = { readonly [Window in keyof typeof WINDOWS]?: number };

const SIGNED_IN_CEILING: Ceiling = { minute: 30_000 };

declare module "fastify" {
  interface FastifyContextConfig {
    ceiling?: Ceiling;
  }
}

/** Counted for each player, or for each address when nobody is signed in. */
export function perMinute(max: number): RateLimitOptions {
  return { max, timeWindow: WINDOWS.minute };
}

/** For the routes that end other sessions, so that a leaked token cannot use up its owner's share of them. */
export function perSession(max: number): RateLimitOptions {
  return { ...perMinute(max), keyGenerator: (request) => sessionOf(request)?.token_hash ?? addressOf(request) };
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
    ...perMinute(6000),
    store: SteadyCounts,
    hook: "preParsing",
    keyGenerator: (request) => sessionOf(request)?.id ?? addressOf(request),
    allowList: (request) => !request.routeOptions.url?.startsWith("/api/"),
    errorResponseBuilder: (_, { ttl }) => tooMany(tellWait(Math.ceil(ttl / 1000))),
  });

  // After each player's own limit and the body's check, so that one runaway script does not use up its school's share.
  app.addHook("onRoute", (route) => {
    const ceiling = route.config?.ceiling ?? (route.config?.access ? SIGNED_IN_CEILING : {});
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
  });
}

import rateLimit, { type FastifyRateLimitStore, type RateLimitOptions } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";
import { tooMany } from "../base/problems.ts";
import { addressOf } from "../base/requests.ts";
import type { App } from "../services.ts";

const WINDOWS = { minute: 60_000, day: 86_400_000 };

/** The most that one address may ask of a route, however many players it makes. A whole school can share one. */
type Ceiling = { readonly [Window in keyof typeof WINDOWS]?: number };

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

export async function limitRates(app: App): Promise<void> {
  await app.register(rateLimit, {
    ...perMinute(6000),
    store: SteadyCounts,
    hook: "preParsing",
    keyGenerator: (request) => request.player?.id ?? addressOf(request),
    allowList: (request) => !request.routeOptions.url?.startsWith("/api/"),
    errorResponseBuilder: (_, { after }) => tooMany(`That was too many requests. Try again in ${after}.`),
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
        if (!counted.isAllowed && counted.isExceeded)
          throw tooMany(
            `Your network has reached its limit for this: ${max.toLocaleString("en")} a ${window}. Try again later.`,
          );
      };
    });
    route.preHandler = [...checks, ...[route.preHandler ?? []].flat()];
  });
}

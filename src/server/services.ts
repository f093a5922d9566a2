import type { IncomingMessage, ServerResponse } from "node:http";
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Store } from "../store/store.ts";
import type { Downloads } from "./http/downloads.ts";
import type { Lines } from "./live/lines.ts";
import type { TableHost } from "./tables/host.ts";

export type App = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What the routes of every feature share. */
export interface Services {
  readonly store: Store;
  readonly tables: TableHost;
  readonly lines: Lines;
  readonly downloads: Downloads;
  readonly log: FastifyBaseLogger;
  readonly rateLimit: boolean;
  /** The origin that people use, where a proxy makes it differ from the server's own. */
  readonly publicUrl: string | undefined;
  now(): number;
}

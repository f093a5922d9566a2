import type { IncomingMessage, ServerResponse } from "node:http";
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Store } from "../store/store.ts";
import type { Agenda } from "./base/agenda.ts";
import type { Downloads } from "./base/downloads.ts";
import type { Health } from "./base/health.ts";
import type { Keys } from "./base/keys.ts";
import type { Sockets } from "./base/sockets.ts";
import type { Classes } from "./streams/classes.ts";
import type { Presence } from "./streams/presence.ts";
import type { Tables } from "./streams/tables.ts";
import type { Tournaments } from "./streams/tournaments.ts";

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
  readonly tables: Tables;
  readonly tournaments: Tournaments;
  readonly classes: Classes;
  readonly presence: Presence;
  readonly keys: Keys;
  /** The operator's own push services. */
  readonly pushHosts: readonly string[];
  readonly agenda: Agenda;
  readonly health: Health;
  readonly hasWebhook: boolean;
  readonly sockets: Sockets;
  readonly downloads: Downloads;
  readonly log: FastifyBaseLogger;
  readonly rateLimit: boolean;
  /** The address that people use, where a proxy makes it differ from the server's own. It has no closing slash. */
  readonly publicUrl: string | undefined;
  /** The path of that address, such as "/brink", or "". */
  readonly basePath: string;
  now(): number;
}

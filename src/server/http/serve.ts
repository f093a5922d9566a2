import type { RateLimitOptions } from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import type { WebSocket } from "ws";
import type { z } from "zod";
import { type Access, ROUTES, type Route } from "../../api/routes.ts";
import type { App } from "../services.ts";
import type { Callers } from "./access.ts";
import { operationOf } from "./openapi.ts";
import type { Ceiling } from "./rate-limits.ts";

type Checked<R extends Route, Part extends keyof Route> =
  R extends Record<Part, infer Schema> ? z.output<Schema> : unknown;

export type RequestTo<R extends Route> = FastifyRequest<{
  Params: Checked<R, "params">;
  Querystring: Checked<R, "query">;
  Body: Checked<R, "body">;
}> & { readonly caller: R extends { access: Access } ? Callers[R["access"]] : undefined };

/** A file is sent by its handler. */
type Answer<R extends Route> = R extends { form: string } ? FastifyReply : Checked<R, "answer">;

type Handler<R extends Route> = R extends { form: "socket" }
  ? (socket: WebSocket, request: RequestTo<R>) => void | Promise<void>
  : (request: RequestTo<R>, reply: FastifyReply) => Answer<R> | Promise<Answer<R>>;

/** What only the server need know of a route. */
interface Options<R extends Route> {
  readonly rateLimit?: RateLimitOptions;
  readonly ceiling?: Ceiling;
  /** The handler does nothing before `live.write`, which reads the class, so it need not be read beforehand. */
  readonly checkedOnWrite?: true;
  readonly exposeHeadRoute?: false;
  /** In bytes, for a body that is larger than most. */
  readonly bodyLimit?: number;
  /** A socket's last chance to refuse with a problem document. */
  readonly preHandler?: (request: RequestTo<R>) => Promise<void>;
}

const IDS = new Map<Route, string>(Object.entries(ROUTES).map(([id, route]) => [route, id]));

/** Serves one of `ROUTES`, which gives its address, who may call it, and the types of its request and answer. */
export function serve<R extends Route>(
  app: App,
  route: R,
  options: Options<NoInfer<R>>,
  handler: Handler<NoInfer<R>>,
): void {
  const { method, path, access, atSchool, params, query, body, form } = route;
  const { preHandler, exposeHeadRoute, bodyLimit, ...config } = options;
  app.route({
    method,
    url: `/api${path}`,
    websocket: form === "socket",
    config: { ...config, access, atSchool },
    schema: {
      operationId: IDS.get(route),
      ...operationOf(route),
      ...(params && { params }),
      ...(query && { querystring: query }),
      ...(body && { body }),
    },
    bodyLimit,
    exposeHeadRoute,
    preHandler,
    handler,
    // Fastify types a handler from a schema written in place, and cannot follow one that is passed in.
  } as RouteOptions);
}

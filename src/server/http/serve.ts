import type { Readable } from "node:stream";
import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import type { WebSocket } from "ws";
import type { z } from "zod";
import { type Access, ROUTES, type Route, type Routes } from "../../api/routes.ts";
import type { App } from "../services.ts";
import type { Callers } from "./access.ts";
import { BOUNDS } from "./bounds.ts";
import { operationOf } from "./openapi.ts";
import { rateLimitOf } from "./rate-limits.ts";

type Checked<R extends Route, Part extends keyof Route> =
  R extends Record<Part, infer Schema> ? z.output<Schema> : unknown;

export type RequestTo<R extends Route> = FastifyRequest<{
  Params: Checked<R, "params">;
  Querystring: Checked<R, "query">;
  Body: Checked<R, "body">;
}> & { readonly caller: R extends { access: Access } ? Callers[R["access"]] : undefined };

/** A file is a stream, and so may long JSON be. */
type Answer<R extends Route> = R extends { form: string } ? Readable : Checked<R, "answer"> | Readable;

type Handler<R extends Route> = R extends { form: "socket" }
  ? (socket: WebSocket, request: RequestTo<R>) => void | Promise<void>
  : (request: RequestTo<R>, reply: FastifyReply) => Answer<R> | Promise<Answer<R>>;

/** What only the server need know of a route. */
interface Options<R extends Route> {
  /** The handler does nothing before `live.write`, which reads the class, so it need not be read beforehand. */
  readonly checkedOnWrite?: true;
  readonly exposeHeadRoute?: false;
  /** A socket's last chance to refuse with a problem document. */
  readonly preHandler?: (request: RequestTo<R>) => Promise<void>;
}

const IDS = new Map<Route, string>(Object.entries(ROUTES).map(([id, route]) => [route, id]));

/** Serves one of `ROUTES`, which gives its address, who may call it, and the types of its request and answer, within its `BOUNDS`. */
export function serve<R extends Route>(
  app: App,
  route: R,
  options: Options<NoInfer<R>>,
  handler: Handler<NoInfer<R>>,
): void {
  const { method, path, access, atSchool, params, query, body, form } = route;
  const { preHandler, exposeHeadRoute, ...config } = options;
  const id = IDS.get(route) as keyof Routes;
  const bound = BOUNDS[id];
  app.route({
    method,
    url: `/api${path}`,
    websocket: form === "socket",
    config: { ...config, access, atSchool, bound, rateLimit: rateLimitOf(bound) },
    schema: {
      operationId: id,
      ...operationOf(route),
      ...(params && { params }),
      ...(query && { querystring: query }),
      ...(body && { body }),
    },
    bodyLimit: bound.body,
    exposeHeadRoute,
    preHandler,
    handler,
    // Fastify types a handler from a schema written in place, and cannot follow one that is passed in.
  } as RouteOptions);
}

import type { FastifyRequest, FastifyServerOptions } from "fastify";

/**
 * JSON lines on standard error. A path can name a private class, and a database's error can quote a row, so
 * requests and errors are logged by allowlist.
 */
export function loggerAt(level: string): FastifyServerOptions["logger"] {
  return {
    level,
    stream: process.stderr,
    serializers: {
      req: ({ method, routeOptions }: FastifyRequest) => ({ method, route: routeOptions?.url ?? "page" }),
      err: ({ name, message, stack = "", code }) => ({ type: name, message, stack, code }),
    },
  };
}

import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { FastifyBaseLogger, FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { Result } from "../../core/result.ts";
import { StoreUnavailable } from "../../store/errors.ts";

/** A refusal that the caller is told about, as an RFC 9457 problem document. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, detail: string) {
    super(detail);
    this.status = status;
    this.code = code;
  }

  toJSON(): object {
    const { status, code, message } = this;
    return { type: "about:blank", title: STATUS_CODES[status], status, code, detail: message };
  }
}

/** Any other broken rule is a 409: not possible in this state. */
const STATUS_OF_FAULT: Readonly<Record<string, number>> = {
  "unknown-game": 400,
  "bad-rules": 400,
  "unknown-move": 400,
  "not-gm": 403,
  "own-table": 403,
  "not-seated": 403,
};

const CODE_OF_STATUS: Readonly<Record<number, string>> = {
  404: "not-found",
  408: "too-slow",
  413: "too-large",
  414: "too-large",
  415: "not-json",
  431: "too-large",
};

export function accepted<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Problem(STATUS_OF_FAULT[result.error.code] ?? 409, result.error.code, result.error.message);
}

export function notFound(what: string): Problem {
  return new Problem(404, "not-found", `There is no such ${what} here.`);
}

export function found<Value>(value: Value | undefined | null, what: string): Value {
  if (value === undefined || value === null) throw notFound(what);
  return value;
}

export function tooMany(detail: string): Problem {
  return new Problem(429, "rate-limited", detail);
}

export function updateNeeded(): Problem {
  return new Problem(409, "update-needed", "Brink has been updated. Reload this page to go on. Nothing is lost.");
}

export function problemOf(error: unknown, log: FastifyBaseLogger): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof StoreUnavailable) {
    log.warn({ cause: error.message }, "the database is unavailable");
    return new Problem(503, "unavailable", "The server cannot use its database just now. Try again in a moment.");
  }
  const { validation, validationContext, statusCode = 500, message } = error as FastifyError;
  if (validation) {
    if (validationContext === "params") return notFound("thing");
    const { instancePath, message: reason = "", keyword } = validation[0] ?? {};
    const field = instancePath?.slice(1) || validationContext;
    return new Problem(400, "bad-input", keyword === "custom" ? reason : `${field}: ${reason}`.slice(0, 300));
  }
  if (statusCode < 500) {
    const detail = statusCode === 415 ? "Send JSON, with Content-Type: application/json." : message.slice(0, 300);
    return new Problem(statusCode, CODE_OF_STATUS[statusCode] ?? "bad-input", detail);
  }
  log.error({ err: error }, "a request failed");
  return new Problem(500, "internal", "Something went wrong on the server. Try again, or tell whoever runs it.");
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemOf(error, request.log);
  if (problem.status === 401) reply.header("www-authenticate", "Bearer");
  if (problem.status === 503) reply.header("retry-after", 2);
  reply.removeHeader("content-disposition");
  reply.code(problem.status).type("application/problem+json").send(JSON.stringify(problem));
}

/** For a request too broken to reach a route. */
export function refuseConnection(error: NodeJS.ErrnoException, socket: Socket): void {
  const status = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 }[error.code ?? ""] ?? 400;
  const body = JSON.stringify(new Problem(status, CODE_OF_STATUS[status] ?? "bad-input", "The request is unreadable."));
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: ${body.length}`;
  if (socket.writable) socket.write(`${head}\r\nContent-Type: application/problem+json\r\n\r\n${body}`);
  socket.destroy();
}

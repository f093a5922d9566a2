const PATIENCE_MS = 15_000;

/** A refusal from the server, or with status 0 a failure to reach it. Its message is fit to show. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

async function request<Answer>(path: string, init: RequestInit): Promise<Answer> {
  const unreachable = new ApiError(
    0,
    "unreachable",
    "The server cannot be reached. Check your connection and try again.",
  );
  const response = await fetch(`/api${path}`, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body !== undefined) return body;
  throw response && body?.code ? new ApiError(response.status, body.code, body.detail) : unreachable;
}

export function get<Answer>(path: string): Promise<Answer> {
  return request(path, {});
}

export function post<Answer = unknown>(path: string, body: object = {}): Promise<Answer> {
  return request(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
}

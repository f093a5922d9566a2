import { PLAYER_HEADER } from "../../api/live.ts";
import type { Me, WhoAmI } from "../../api/players.ts";
import { known, setKnown } from "./known.ts";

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

async function request<Answer>(path: string, sent?: object): Promise<Answer> {
  // The cookie may have become someone else's in another tab, and the server then refuses to act.
  const headers = {
    ...(known.value && { [PLAYER_HEADER]: known.value.id }),
    ...(sent && { "content-type": "application/json" }),
  };
  const init = { headers, method: sent ? "POST" : "GET", body: JSON.stringify(sent) };
  const unreachable = new ApiError(
    0,
    "unreachable",
    sent
      ? "The server cannot be reached, so this may not have been done. Check your connection and try again."
      : "The server cannot be reached. Check your connection and try again.",
  );
  const response = await fetch(`/api${path}`, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body !== undefined) return body;
  if (body?.code === "not-signed-in" || body?.code === "other-player") await refreshMe().catch(() => {});
  throw response && body?.code ? new ApiError(response.status, body.code, body.detail) : unreachable;
}

export function get<Answer>(path: string): Promise<Answer> {
  return request(path);
}

export function post<Answer = unknown>(path: string, body: object = {}): Promise<Answer> {
  return request(path, body);
}

export async function refreshMe(): Promise<Me | null> {
  const { player } = await get<WhoAmI>("/me");
  setKnown(player);
  return player;
}

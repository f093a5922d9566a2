import { freshSalt } from "../ui/random.ts";
import type { ApiError } from "./api.ts";

const KEPT_MS = 600_000;

/**
 * For a request that makes something. Until the server has answered, the same wish goes with the same secret, also
 * after a reload, so that a lost answer makes nothing twice, and loses no new key.
 */
export async function once<Answer>(wish: unknown, send: (attempt: string) => Promise<Answer>): Promise<Answer> {
  // A browser that blocks cookies throws at any use of storage.
  const storage = navigator.cookieEnabled ? sessionStorage : undefined;
  const key = `brink:attempt:${JSON.stringify(wish)}`;
  const [last, at] = storage?.getItem(key)?.split(" ") ?? [];
  const attempt = last && Date.now() - Number(at) < KEPT_MS ? last : freshSalt();
  storage?.setItem(key, `${attempt} ${Date.now()}`);
  const answer = await send(attempt).catch((error: ApiError) => {
    if (error.status > 0 && error.status < 500) storage?.removeItem(key);
    throw error;
  });
  storage?.removeItem(key);
  return answer;
}

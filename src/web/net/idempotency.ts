import { IDEMPOTENCY_KEY_MS } from "../../people/lifetimes.ts";
import { freshSalt } from "../ui/random.ts";
import { tabStorage } from "../ui/storage.ts";
import type { ApiError } from "./api.ts";

/**
 * For a request that makes something. Until the server has answered, the same request goes with the same idempotency
 * key, also after a reload, so that a lost answer makes nothing twice and loses no new token.
 */
export async function once<Answer>(
  request: unknown,
  send: (idempotencyKey: string) => Promise<Answer>,
): Promise<Answer> {
  const storage = tabStorage();
  const slot = `brink:attempt:${JSON.stringify(request)}`;
  const [last, at] = storage?.getItem(slot)?.split(" ") ?? [];
  const key = last && Date.now() - Number(at) < IDEMPOTENCY_KEY_MS ? last : freshSalt();
  storage?.setItem(slot, `${key} ${Date.now()}`);
  const answer = await send(key).catch((error: ApiError) => {
    if (error.isRefusal) storage?.removeItem(slot);
    throw error;
  });
  storage?.removeItem(slot);
  return answer;
}

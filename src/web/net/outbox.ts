// The requests that this tab has yet to deliver. They outlive the page that made them, so each says whom it is for.
import { effect, signal } from "@preact/signals";
import pLimit from "p-limit";
import pRetry, { type RetryContext } from "p-retry";
import { holdUpdate } from "../nav/hold-update.ts";
import type { ApiError } from "./api.ts";

/** So that a changed mind is not overtaken by the first choice. */
const inOrder = pLimit(1);

export const unsent = signal(0);
/** The first of them has failed, and is being sent again. */
export const stalled = signal(false);

effect(() => holdUpdate(unsent, unsent.value > 0));

function shouldRetry({ error }: RetryContext): boolean {
  const { isRefusal, status } = error as ApiError;
  stalled.value = !isRefusal || status === 429;
  return stalled.value;
}

/** Sends every second or two until the server accepts or refuses, so the request must be safe to send twice. */
export function deliver<Answer>(
  request: (tries: number) => Promise<Answer>,
  maxRetryTime = Number.POSITIVE_INFINITY,
): Promise<Answer> {
  const policy = { retries: Number.POSITIVE_INFINITY, maxRetryTime, factor: 1, randomize: true, shouldRetry };
  unsent.value++;
  return inOrder(() => pRetry(request, policy)).finally(() => {
    unsent.value--;
    stalled.value = false;
  });
}

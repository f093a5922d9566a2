import type { FastifyRequest } from "fastify";
import { seededKey } from "../../store/idempotency.ts";
import type { App, Services } from "../services.ts";

/** No handler sees the `attempt` that was sent, only one that stands for it for ten minutes. */
export function expireIdempotencyKeys(app: App, { store, now }: Services): void {
  async function replaceKey(request: FastifyRequest): Promise<void> {
    const body = request.body as { attempt?: string } | null | undefined;
    const sent = body?.attempt;
    if (sent) body.attempt = await store.write((transaction) => seededKey(transaction, sent, now()));
  }

  // Last, so that a request that is refused for its caller or its rate stores nothing.
  app.addHook("onRoute", (route) => {
    if (route.schema?.body) route.preHandler = [route.preHandler ?? [], replaceKey].flat();
  });
}

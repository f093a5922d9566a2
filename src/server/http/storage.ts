import { Problem } from "../base/problems.ts";
import type { App, Services } from "../services.ts";

/** Refuses new things while storage is nearly full, so that the room that is left goes to what is in hand. */
export function guardStorage(app: App, { health }: Services): void {
  async function refuseIfFull(): Promise<void> {
    if (await health.isNearlyFull()) throw new Problem(507, "storage-full");
  }

  app.addHook("onRoute", (route) => {
    if (route.config?.bound?.needsRoom) route.preHandler = [route.preHandler ?? [], refuseIfFull].flat();
  });
}

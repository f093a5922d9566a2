import { z } from "zod";
import { ROUTES } from "../../../api/routes.ts";
import { coalesced } from "../../../core/coalesce.ts";
import { readSetting } from "../../../store/settings.ts";
import { Problem } from "../../base/problems.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

const HEALTH = {
  operationId: "checkHealth",
  summary: "Whether the server is ready",
  response: { 200: z.object({ ready: z.boolean() }) },
};

export function statusRoutes(app: App, { store, health }: Services): void {
  const status = coalesced(() => health.status());

  serve(app, ROUTES.readStatus, {}, () => status());

  app.get("/healthz", { schema: HEALTH }, async () => {
    if (!health.isReady) throw new Problem(503, "unavailable");
    await readSetting(store.db, "alive-at");
    return { ready: true };
  });
}

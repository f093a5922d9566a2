import { ById, Done, Nothing } from "../../api/fields.ts";
import { NewCall } from "../../api/gm.ts";
import { closeCalls, saveCall } from "../../store/calls.ts";
import { listGms } from "../../store/gms.ts";
import { hasPlayed } from "../../table/interventions.ts";
import { actorOf } from "../http/access.ts";
import { Problem } from "../http/problems.ts";
import { perMinute } from "../http/rate-limits.ts";
import type { App, Services } from "../services.ts";

export function callRoutes(app: App, services: Services): void {
  const { store, tables } = services;

  app.post(
    "/api/tables/:id/calls",
    {
      config: { access: "account", rateLimit: perMinute(5) },
      schema: {
        summary: "Call the GM. Only GMs see the message",
        params: ById,
        body: NewCall,
        response: { 200: Done },
      },
    },
    async (request) => {
      const by = actorOf(request);
      const { id } = request.params;
      await tables.act(id, { type: "call", by }, async (transaction, notify) => {
        await saveCall(transaction, {
          table_id: id,
          player_id: by.id,
          message: request.body.message,
          at: services.now(),
        });
        notify({ kind: "lobby" });
      });
      return {};
    },
  );

  app.post(
    "/api/tables/:id/calls/close",
    {
      config: { access: "gm" },
      schema: { summary: "Mark a table's calls as dealt with", params: ById, body: Nothing, response: { 200: Done } },
    },
    async (request) => {
      const table = await tables.read(request.params.id);
      const gm = actorOf(request).id;
      // With no other GM to hear them, such calls could never be closed.
      if (hasPlayed(table, gm) && (await listGms(store.db)).length > 1) {
        throw new Problem(403, "own-table", "Leave calls from your own table to another GM.");
      }
      await store.write(async (transaction, notify) => {
        await closeCalls(transaction, table.id);
        notify({ kind: "lobby" });
      });
      return {};
    },
  );
}

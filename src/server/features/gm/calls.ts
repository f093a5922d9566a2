import { ROUTES } from "../../../api/routes.ts";
import { message } from "../../../core/message.ts";
import { closeCalls, saveCall } from "../../../store/calls.ts";
import { gmsWithAccess, logAct } from "../../../store/gms.ts";
import { hasPlayed } from "../../../table/interventions.ts";
import { Problem } from "../../base/problems.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

export function callRoutes(app: App, services: Services): void {
  const { store, tables } = services;

  serve(app, ROUTES.callGm, {}, async (request) => {
    const by = request.caller.actor;
    const { id } = request.params;
    await tables.act(id, { type: "call", by }, request.caller.check(), async (transaction, notify) => {
      await saveCall(transaction, {
        table_id: id,
        player_id: by.id,
        message: request.body.message,
        at: services.now(),
      });
      notify({ kind: "lobby" });
    });
    return {};
  });

  serve(app, ROUTES.closeCall, {}, async (request) => {
    const table = await tables.read(request.params.id);
    const gm = request.caller.actor.id;
    // With no other GM to hear them, such calls could never be closed.
    if (hasPlayed(table, gm) && (await gmsWithAccess(store.db)).length > 1) {
      throw new Problem(403, "own-table", message("own-table.calls"));
    }
    const { player, messages } = request.body ?? {};
    await request.caller.write(async (transaction, notify) => {
      // What the player wrote is for GMs alone, and stays out of the public log.
      const entry = { at: services.now(), gm_id: gm, act: "closed-call", table_id: table.id, reason: "" };
      for (const player_id of await closeCalls(transaction, table.id, player, messages))
        await logAct(transaction, { ...entry, player_id });
      notify({ kind: "lobby" });
    });
    return {};
  });
}

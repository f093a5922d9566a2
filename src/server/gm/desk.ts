import { ById, Done, Nothing } from "../../api/fields.ts";
import { AutoApproval, Desk, NewCall, NewIntervention } from "../../api/gm.ts";
import { TableView } from "../../api/tables.ts";
import { isoTime } from "../../records/make.ts";
import { closeCalls, openCalls, saveCall } from "../../store/calls.ts";
import { listGms, logAct } from "../../store/gms.ts";
import { findPeople, findPlayer, personIn } from "../../store/players.ts";
import { readSetting, writeSetting } from "../../store/settings.ts";
import { tablesAwaitingApproval } from "../../store/tables.ts";
import { hasPlayed } from "../../table/interventions.ts";
import { actorOf } from "../http/access.ts";
import { notFound, Problem } from "../http/problems.ts";
import { perMinute } from "../http/rate-limits.ts";
import type { App, Services } from "../services.ts";
import { viewOf, viewsOfIds } from "../tables/views.ts";

const QUEUE_LENGTH = 100;

export function deskRoutes(app: App, services: Services): void {
  const { store, tables } = services;

  app.get(
    "/api/gm/desk",
    { config: { access: "gm" }, schema: { summary: "What awaits a GM", response: { 200: Desk } } },
    async () => {
      const calls = await openCalls(store.db, QUEUE_LENGTH);
      const people = await findPeople(
        store.db,
        calls.map((call) => call.player_id),
      );
      return {
        queue: await viewsOfIds(services, await tablesAwaitingApproval(store.db, QUEUE_LENGTH)),
        calls: calls.map(({ table_id, player_id, message, at }) => ({
          table: table_id,
          player: personIn(people, player_id),
          message,
          at: isoTime(at),
        })),
        gms: await listGms(store.db),
        autoApprove: (await readSetting(store.db, "auto-approve")) === "1",
      };
    },
  );

  app.post(
    "/api/gm/auto-approval",
    {
      config: { access: "gm" },
      schema: { summary: "Approve games as they fill, or stop", body: AutoApproval, response: { 200: Done } },
    },
    async (request) => {
      const { on, reason } = request.body;
      const by = actorOf(request);
      await store.write(async (transaction, notify) => {
        await writeSetting(transaction, "auto-approve", on ? "1" : "0");
        await logAct(transaction, {
          at: services.now(),
          gm_id: by.id,
          act: `auto-approval-${on ? "on" : "off"}`,
          reason,
        });
        notify({ kind: "lobby" });
      });
      // Those already waiting go too. One that was approved or left meanwhile is no matter.
      const waiting = on ? await tablesAwaitingApproval(store.db, QUEUE_LENGTH) : [];
      await Promise.allSettled(waiting.map((id) => tables.act(id, { type: "approve", by })));
      return {};
    },
  );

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

  app.post(
    "/api/tables/:id/interventions",
    {
      config: { access: "gm" },
      schema: { summary: "Step in at a table", params: ById, body: NewIntervention, response: { 200: TableView } },
    },
    async (request) => {
      const { reason, ...order } = request.body;
      if (order.act === "substitute") {
        const player = await findPlayer(store.db, order.player);
        if (!player?.name_key) throw notFound("player");
        if (player.suspended) throw new Problem(409, "suspended", "That player is suspended.");
      }
      const table = await tables.act(request.params.id, { type: "intervene", by: actorOf(request), order, reason });
      return viewOf(services, table);
    },
  );
}

import { ById } from "../../api/fields.ts";
import { Desk, NewIntervention } from "../../api/gm.ts";
import { TableView } from "../../api/tables.ts";
import { findPlayer } from "../../store/players.ts";
import { tablesAwaitingApproval } from "../../store/tables.ts";
import { actorOf } from "../http/access.ts";
import { notFound, Problem } from "../http/problems.ts";
import type { App, Services } from "../services.ts";
import { viewOf, viewsOfIds } from "../tables/views.ts";

const QUEUE_LENGTH = 100;

export function deskRoutes(app: App, services: Services): void {
  const { store, tables } = services;

  app.get(
    "/api/gm/desk",
    { config: { access: "gm" }, schema: { summary: "What awaits a GM", response: { 200: Desk } } },
    async () => ({ queue: await viewsOfIds(services, await tablesAwaitingApproval(store.db, QUEUE_LENGTH)) }),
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

import { ById } from "../../api/fields.ts";
import { NewIntervention } from "../../api/gm.ts";
import { TableView } from "../../api/tables.ts";
import { findPlayer } from "../../store/players.ts";
import { actorOf } from "../http/access.ts";
import { notFound, Problem } from "../http/problems.ts";
import type { App, Services } from "../services.ts";
import { viewOf } from "../tables/views.ts";

export function interventionRoutes(app: App, services: Services): void {
  const { store, tables } = services;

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

import { ROUTES } from "../../../api/routes.ts";
import { message } from "../../../core/message.ts";
import { findPlayer } from "../../../store/players.ts";
import type { ExtraWrite } from "../../../store/projections.ts";
import { notFound, Problem } from "../../base/problems.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { unseatDeletedPlayers } from "../../streams/departures.ts";
import { viewOf } from "../../views/tables.ts";

function checkOf(substitute: string): ExtraWrite {
  return async (transaction) => {
    const player = await findPlayer(transaction, substitute);
    if (!player?.name_key) throw notFound("player");
    if (player.suspended) throw new Problem(409, "suspended", message("suspended.substitute"));
  };
}

export function interventionRoutes(app: App, services: Services): void {
  const { tables } = services;

  serve(app, ROUTES.intervene, {}, async (request) => {
    const { reason, ...gmAct } = request.body;
    const { id } = request.params;
    const command = { type: "intervene", by: request.caller.actor, gmAct, reason } as const;
    if (gmAct.act === "substitute")
      return viewOf(services, await tables.act(id, command, request.caller.check(gmAct.player), checkOf(gmAct.player)));
    // A void can reopen a game, and with it the seats of players who have since gone.
    const seated = (await tables.read(id)).seats.flatMap((seat) => seat?.player ?? []);
    await tables.act(id, command, request.caller.check(...seated));
    await unseatDeletedPlayers(services, { table_id: id });
    return viewOf(services, await tables.read(id));
  });
}

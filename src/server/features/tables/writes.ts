import type { FastifyRequest } from "fastify";
import { ById, Nothing } from "../../../api/fields.ts";
import { KeptSeat, Move, NewBot, NewTable, Sitting, TableView } from "../../../api/tables.ts";
import { range } from "../../../core/lists.ts";
import { botId } from "../../../people/bots.ts";
import { newId } from "../../../store/ids.ts";
import { readSetting } from "../../../store/settings.ts";
import type { Command } from "../../../table/commands.ts";
import { rematchSettings } from "../../../table/moves.ts";
import { accepted, Problem } from "../../base/problems.ts";
import { actorOf, warrantOf } from "../../http/access.ts";
import { perMinute } from "../../http/rate-limits.ts";
import type { App, Services } from "../../services.ts";
import { seeOff } from "../../streams/departures.ts";
import { viewOf } from "../../views/tables.ts";

const ANSWER = { 200: TableView };
const ON_TABLE = { params: ById, response: ANSWER };

const MAKING = { access: "player", rateLimit: perMinute(120), ceiling: { minute: 600, day: 10_000 } } as const;
const SITTING = { access: "player", rateLimit: perMinute(120), ceiling: { minute: 1200, day: 30_000 } } as const;

const PLAIN_COMMANDS = [
  { path: "leave", type: "leave", access: "account", summary: "Give up a seat before the start" },
  { path: "resignation", type: "resign", access: "account", summary: "Resign" },
  { path: "approval", type: "approve", access: "gm", summary: "Approve a game" },
] as const;

export function tableWrites(app: App, services: Services): void {
  const { tables, store } = services;
  const act = async (request: FastifyRequest<{ Params: { id: string } }>, command: Command): Promise<TableView> =>
    viewOf(services, await tables.act(request.params.id, command, warrantOf(request)));

  app.post(
    "/api/tables",
    {
      config: MAKING,
      schema: { summary: "Make a table", body: NewTable, response: ANSWER },
    },
    async (request) => {
      const { bots, friendly, unlisted, clock } = request.body;
      const game = accepted(tables.findGame(request.body));
      const lineup = range(game.seats).map((seat) => (bots[seat] ? botId(bots[seat]) : null));
      if (bots.length > game.seats || !lineup.includes(null)) {
        throw new Problem(400, "bad-input", `${game.name} has ${game.seats} seats, and a person needs one of them.`);
      }
      const settings = { ...game.choice, unlisted, clock, lineup, friendly: friendly || bots.some(Boolean) };
      return viewOf(services, await tables.create(settings, actorOf(request).id, warrantOf(request)));
    },
  );

  app.post(
    "/api/tables/:id/bots",
    {
      config: { access: "player" },
      schema: { ...ON_TABLE, summary: "Give the next free seat to a bot", body: NewBot },
    },
    (request) => act(request, { type: "seat-bot", by: actorOf(request), bot: botId(request.body.strength) }),
  );

  app.post(
    "/api/tables/:id/seats",
    {
      config: SITTING,
      schema: { ...ON_TABLE, summary: "Take the next seat", body: Sitting },
    },
    async (request) => {
      const autoApprove = (await readSetting(store.db, "auto-approve")) === "1";
      return act(request, { type: "sit", by: actorOf(request), salt: request.body.salt, autoApprove });
    },
  );

  app.post(
    "/api/tables/:id/free-seat",
    {
      config: { access: "account" },
      schema: { ...ON_TABLE, summary: "Decline a kept seat, or stop keeping one", body: KeptSeat },
    },
    async (request) => {
      const by = actorOf(request);
      const { kept } = await tables.read(request.params.id);
      return act(request, { type: "free", by, seat: kept.indexOf(request.body.player ?? by.id) });
    },
  );

  app.post(
    "/api/tables/:id/moves",
    { config: { access: "player" }, schema: { ...ON_TABLE, summary: "Move", body: Move } },
    (request) => act(request, { type: "move", by: actorOf(request), ...request.body }),
  );

  for (const { path, type, access, summary } of PLAIN_COMMANDS) {
    app.post(
      `/api/tables/:id/${path}`,
      { config: { access }, schema: { ...ON_TABLE, summary, body: Nothing } },
      (request) => act(request, { type, by: actorOf(request) }),
    );
  }

  app.post(
    "/api/tables/:id/rematch",
    {
      config: MAKING,
      schema: { ...ON_TABLE, summary: "The rematch's table, made if need be. Each player then sits", body: Nothing },
    },
    async (request) => {
      const by = actorOf(request);
      const { id } = request.params;
      const { rematch } = await tables.read(id);
      // One that was declined, or that expired, makes way for another.
      const [earlier] = await tables.readAll(rematch ? [rematch] : []);
      const replaces = earlier?.status === "cancelled" ? earlier.id : null;
      // The old table settles the new one's id first, so two players asking at once get the same table.
      const old = await tables
        .act(id, { type: "rematch", by, table: newId(), replaces }, warrantOf(request))
        .catch((error: unknown) => {
          if (error instanceof Problem && error.code === "already-rematched") return tables.read(id);
          throw error;
        });
      const settings = rematchSettings(old);
      const warrant = warrantOf(request, ...settings.lineup.filter((player) => player !== null));
      const next = await tables.create(settings, by.id, warrant, old.rematch ?? undefined);
      await seeOff(services, { table_id: next.id });
      return viewOf(services, await tables.read(next.id));
    },
  );
}

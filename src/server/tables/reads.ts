import { ById } from "../../api/fields.ts";
import { Lobby, Since, TableList, TableNews, TableView } from "../../api/tables.ts";
import { GameRecord } from "../../records/format.ts";
import { listedTables, tablesOf } from "../../store/tables.ts";
import { seatFor } from "../../table/seating.ts";
import { coalesced } from "../coalesce.ts";
import { callerOf } from "../http/access.ts";
import { perMinute } from "../http/rate-limits.ts";
import type { App, Services } from "../services.ts";
import { recordOf, viewOf, viewsOf, viewsOfIds } from "./views.ts";

const OPEN_TABLES = 50;
const TABLES_IN_PLAY = 20;
const OWN_TABLES = 200;

export function tableReads(app: App, services: Services): void {
  const { tables, store } = services;

  const lobby = coalesced(async () => {
    const open = await tables.readAll(await listedTables(store.db, "open", OPEN_TABLES));
    const joinable = open.filter((table) => seatFor(table, undefined) !== -1);
    return {
      open: await viewsOf(services, joinable),
      playing: await viewsOfIds(services, await listedTables(store.db, "playing", TABLES_IN_PLAY)),
    };
  });

  app.get(
    "/api/lobby",
    // Every open lobby of a school may ask once a second.
    {
      config: { rateLimit: perMinute(30_000) },
      schema: { summary: "The newest listed tables that are open or in play", response: { 200: Lobby } },
    },
    () => lobby(),
  );

  app.get(
    "/api/me/tables",
    { config: { access: "account" }, schema: { summary: "My unfinished games", response: { 200: TableList } } },
    async (request) => {
      const ids = await tablesOf(store.db, callerOf(request).id, ["open", "awaiting-approval", "playing"], OWN_TABLES);
      return { tables: await viewsOfIds(services, ids) };
    },
  );

  app.get(
    "/api/tables/:id",
    { schema: { summary: "A table", params: ById, response: { 200: TableView } } },
    async ({ params }) => viewOf(services, await tables.read(params.id)),
  );

  app.get(
    "/api/tables/:id/events",
    {
      schema: {
        summary: "A table's events after a seq",
        params: ById,
        querystring: Since,
        response: { 200: TableNews },
      },
    },
    async ({ params, query }) => {
      const news = await (await tables.open(params.id)).newsSince(query.seq);
      return { ...news, events: news.events.map((event) => ({ ...event })) };
    },
  );

  app.get(
    "/api/tables/:id/record",
    { schema: { summary: "A table's record so far", params: ById, response: { 200: GameRecord } } },
    ({ params }) => recordOf(services, params.id),
  );
}

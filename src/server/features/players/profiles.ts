import { ById, Older, Person } from "../../../api/fields.ts";
import { ByName } from "../../../api/gm.ts";
import { GamePage, Leaderboard, Ledger, Profile } from "../../../api/players.ts";
import { isoTime } from "../../../records/make.ts";
import { readLedger } from "../../../store/ledger.ts";
import { findPeople, findPlayer, findPlayerNamed } from "../../../store/players.ts";
import { highestLevels, resultsOf } from "../../../store/standings.ts";
import { tablesOf } from "../../../store/tables.ts";
import { found } from "../../base/problems.ts";
import { PAGE_LENGTH, pageOf } from "../../http/paging.ts";
import type { App, Services } from "../../services.ts";
import { viewsOfIds } from "../../views/tables.ts";

const LEADERBOARD_LENGTH = 100;

export function profileRoutes(app: App, services: Services): void {
  const { db } = services.store;

  async function personWith(id: string): Promise<Person> {
    return found(Object.values(await findPeople(db, [id]))[0], "player");
  }

  app.get(
    "/api/players/:id",
    { schema: { summary: "A player", params: ById, response: { 200: Person } } },
    ({ params }) => personWith(params.id),
  );

  app.get(
    "/api/players",
    { schema: { summary: "The player of this name", querystring: ByName, response: { 200: Person } } },
    async ({ query }) => found(await findPlayerNamed(db, query.name), "player"),
  );

  app.get(
    "/api/players/:id/profile",
    {
      config: { access: "optional" },
      schema: { summary: "A player's standing and results", params: ById, response: { 200: Profile } },
    },
    async ({ params: { id }, player }) => {
      const person = await personWith(id);
      const row = await findPlayer(db, id);
      const standing = { gm: row?.gm === 1, suspended: row?.suspended === 1, deleted: row?.name_key === null };
      return { ...person, ...standing, results: await resultsOf(db, id, player?.id !== id) };
    },
  );

  app.get(
    "/api/players/:id/ledger",
    { schema: { summary: "How each level came", params: ById, querystring: Older, response: { 200: Ledger } } },
    async ({ params, query }) => {
      const { id } = await personWith(params.id);
      const { rows, next } = pageOf(await readLedger(db, id, PAGE_LENGTH + 1, query.cursor), (row) => row.id);
      return { entries: rows.map((row) => ({ ...row, at: isoTime(row.at), table: row.table_id })), next };
    },
  );

  app.get(
    "/api/players/:id/tables",
    {
      config: { access: "optional" },
      schema: {
        summary: "A player's games, once started. Only they see their unlisted ones",
        params: ById,
        querystring: Older,
        response: { 200: GamePage },
      },
    },
    async ({ params, query, player }) => {
      const { id } = await personWith(params.id);
      const filter = { statuses: ["playing", "finished"], roles: ["seated", "replaced"] } as const;
      const ids = await tablesOf(
        db,
        id,
        { ...filter, listedOnly: player?.id !== id, before: query.cursor },
        PAGE_LENGTH + 1,
      );
      const { rows, next } = pageOf(ids, String);
      return { tables: await viewsOfIds(services, [...new Set(rows)]), next };
    },
  );

  app.get(
    "/api/leaderboard",
    { schema: { summary: "The highest levels", response: { 200: Leaderboard } } },
    async () => ({
      players: await highestLevels(db, LEADERBOARD_LENGTH),
    }),
  );
}

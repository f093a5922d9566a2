import { ByRoll, NewRoll, RollAndNeighbours, Standing } from "../../../api/roller.ts";
import { RollerRecord } from "../../../records/format.ts";
import { type RollerDetail, rollerRolls, rollFor, standingOf } from "../../../store/roller.ts";
import { found, Problem } from "../../base/problems.ts";
import { writeAs } from "../../http/access.ts";
import { perMinute } from "../../http/rate-limits.ts";
import type { App, Services } from "../../services.ts";
import { archivedRolls, rollerRecord } from "../../views/rolls.ts";

const NEIGHBOURS = 5;

export function rollerRoutes(app: App, { store, now }: Services): void {
  app.get(
    "/api/me/roller",
    {
      config: { access: "player" },
      schema: { summary: "The commitment for my next roll", response: { 200: Standing } },
    },
    (request) => writeAs(store, request, (transaction, _, { id }) => standingOf(transaction, id)),
  );

  app.post(
    "/api/rolls",
    {
      config: { access: "player", rateLimit: perMinute(120), ceiling: { minute: 600, day: 20_000 } },
      schema: { summary: "Roll at the die roller", body: NewRoll, response: { 200: RollerRecord } },
    },
    async (request) => {
      const row = await writeAs(store, request, (transaction, _, { id }) =>
        rollFor(transaction, id, request.body, now()),
      );
      if (!row) throw new Problem(409, "stale-commitment", "That roll has been made already. See your latest rolls.");
      return rollerRecord(store.db, row);
    },
  );

  app.get(
    "/api/players/:id/rolls/:number/record",
    { schema: { summary: "The record of a roll at the die roller", params: ByRoll, response: { 200: RollerRecord } } },
    async ({ params: { id, number } }) =>
      rollerRecord(store.db, found((await rollerRolls(store.db, id, number, number))[0], "roll")),
  );

  app.get(
    "/api/players/:id/rolls/:number",
    {
      schema: {
        summary: "A roll at the die roller, and those around it",
        params: ByRoll,
        response: { 200: RollAndNeighbours },
      },
    },
    async ({ params: { id, number } }) => {
      const rows = await rollerRolls(store.db, id, number - NEIGHBOURS, number + NEIGHBOURS);
      const [own, previous] = [number, number - 1].map((wanted) => rows.find((row) => row.number === wanted));
      return {
        record: await rollerRecord(store.db, found(own, "roll")),
        previousNext: previous?.detail ? (JSON.parse(previous.detail) as RollerDetail).next : null,
        neighbours: await archivedRolls(store.db, rows),
      };
    },
  );
}

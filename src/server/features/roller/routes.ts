import { ROUTES } from "../../../api/routes.ts";
import { message } from "../../../core/message.ts";
import { type RollerDetail, standingOf, throwDice } from "../../../dice/roller.ts";
import { newSecret } from "../../../store/ids.ts";
import { lockRoller, rollerRolls, saveThrow } from "../../../store/roller.ts";
import { accepted, found, Problem } from "../../base/problems.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { archivedRolls, rollerRecord } from "../../views/rolls.ts";

const NEIGHBOURS = 5;

export function rollerRoutes(app: App, services: Services): void {
  const { store, now } = services;
  serve(app, ROUTES.readMyRoller, {}, (request) =>
    request.caller.write(async (transaction, _, { id }) => standingOf(await lockRoller(transaction, id))),
  );

  serve(app, ROUTES.roll, {}, async (request) => {
    const row = await request.caller.write(async (transaction, _, { id, silenced }) => {
      if (silenced && request.body.label) throw new Problem(403, "silenced", message("silenced.label"));
      const thrown = accepted(throwDice(await lockRoller(transaction, id), request.body, newSecret()));
      return saveThrow(transaction, id, thrown, request.body.label, now());
    });
    return rollerRecord(services, row);
  });

  serve(app, ROUTES.readRollRecord, {}, async ({ params: { id, number } }) =>
    rollerRecord(services, found((await rollerRolls(store.db, id, number, number))[0], "roll")),
  );

  serve(app, ROUTES.readRoll, {}, async ({ params: { id, number } }) => {
    const rows = await rollerRolls(store.db, id, number - NEIGHBOURS, number + NEIGHBOURS);
    const [own, previous] = [number, number - 1].map((wanted) => rows.find((row) => row.number === wanted));
    return {
      record: await rollerRecord(services, found(own, "roll")),
      previousNext: previous?.detail ? (JSON.parse(previous.detail) as RollerDetail).next : null,
      neighbours: await archivedRolls(store.db, rows),
    };
  });
}

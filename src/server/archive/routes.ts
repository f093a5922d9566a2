import { FaceCounts, FaceQuery, type RollFilters, RollList, RollQuery } from "../../api/archive.ts";
import { findRolls, type RollFilter, type RollKey } from "../../store/archive.ts";
import { findPeople, findPlayerNamed } from "../../store/players.ts";
import { faceCounts } from "../../store/rolls.ts";
import type { Db } from "../../store/schema.ts";
import { found } from "../http/problems.ts";
import type { App, Services } from "../services.ts";
import { archivedRolls } from "./views.ts";

function parseCursor(cursor: string): RollKey {
  const [at, chain = "", number] = cursor.split(".");
  return { at: Number(at), chain, number: Number(number) };
}

function makeCursor({ at, chain, number }: RollKey): string {
  return `${at}.${chain}.${number}`;
}

async function playerCalled(db: Db, idOrName: string): Promise<{ id: string; name: string }> {
  const [known] = Object.values(await findPeople(db, [idOrName]));
  return found(known ?? (await findPlayerNamed(db, idOrName)), "player");
}

export async function filterOf(
  db: Db,
  { player, table, game, die, from, to, label }: RollFilters,
): Promise<RollFilter> {
  return { player: player && (await playerCalled(db, player)).id, table, game, sides: die, from, until: to, label };
}

export function archiveRoutes(app: App, { store: { db } }: Services): void {
  app.get(
    "/api/rolls",
    { schema: { summary: "Archived rolls, newest first", querystring: RollQuery, response: { 200: RollList } } },
    async ({ query }) => {
      const after = query.cursor ? parseCursor(query.cursor) : null;
      const { rows, next } = await findRolls(db, await filterOf(db, query), after, query.limit);
      return { rolls: await archivedRolls(db, rows), next: next && makeCursor(next) };
    },
  );

  app.get(
    "/api/faces",
    { schema: { summary: "How often each face has come up", querystring: FaceQuery, response: { 200: FaceCounts } } },
    async ({ query }) => {
      const player = query.player ? await playerCalled(db, query.player) : null;
      return { player, dice: await faceCounts(db, player?.id) };
    },
  );
}

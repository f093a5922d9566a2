import type { RollFilters } from "../../../api/archive.ts";
import { ENDING_LENGTH, linkedPlayer } from "../../../api/archive-filters.ts";
import type { Named } from "../../../api/fields.ts";
import { ROUTES } from "../../../api/routes.ts";
import { message } from "../../../core/message.ts";
import { botId, nameOfBot, STRENGTHS } from "../../../people/bots.ts";
import { foldText } from "../../../people/text.ts";
import { findRolls, type RollFilter, type RollKey, tablesEnding } from "../../../store/archive.ts";
import { faceCounts } from "../../../store/faces.ts";
import { findPeople, findPlayerNamed } from "../../../store/players.ts";
import type { Db } from "../../../store/schema.ts";
import { isSchool } from "../../../store/settings.ts";
import { found, Problem } from "../../base/problems.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { archivedRolls } from "../../views/rolls.ts";

function parseCursor(cursor: string): RollKey {
  const [at, chain = "", number] = cursor.split(".");
  return { at: Number(at), chain, number: Number(number) };
}

function makeCursor({ at, chain, number }: RollKey): string {
  return `${at}.${chain}.${number}`;
}

async function playerCalled(db: Db, typed: string): Promise<Named> {
  const withId = async (id: string | undefined): Promise<Named | undefined> =>
    Object.values(await findPeople(db, [id ?? null]))[0];
  const bot = STRENGTHS.find((strength) => foldText(nameOfBot(strength)) === foldText(typed).replace(/ \d(?= \()/, ""));
  // A name may look like a link, so it is tried first.
  const known = (await withId(bot ? botId(bot) : typed.trim())) ?? (await findPlayerNamed(db, typed));
  return found(known ?? (await withId(linkedPlayer(typed))), "player");
}

export async function filterOf(
  db: Db,
  { player, table, game, die, from, to, label }: RollFilters,
): Promise<RollFilter> {
  const filter = {
    player: player && (await playerCalled(db, player)).id,
    table,
    game,
    sides: die,
    from,
    until: to,
    label,
  };
  // An ending can be guessed, and a school has no public archive to search.
  if (table?.length !== ENDING_LENGTH || (await isSchool(db))) return filter;
  const [only = table, another] = await tablesEnding(db, table, filter);
  if (!another) return { ...filter, table: only };
  throw new Problem(400, "ambiguous-table", message("ambiguous-table", { ending: table }));
}

export function archiveRoutes(app: App, { store }: Services): void {
  const { db } = store;
  serve(app, ROUTES.listRolls, {}, async ({ query }) => {
    const after = query.cursor ? parseCursor(query.cursor) : null;
    const { rows, next } = await findRolls(db, await filterOf(db, query), after, query.limit);
    return { rolls: await archivedRolls(db, rows), next: next && makeCursor(next) };
  });

  serve(app, ROUTES.countFaces, {}, async ({ query }) => {
    const player = query.player ? await playerCalled(db, query.player) : null;
    return { player, dice: await faceCounts(store, player?.id) };
  });
}

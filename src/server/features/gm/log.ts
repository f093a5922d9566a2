import { ROUTES } from "../../../api/routes.ts";
import { isoTime } from "../../../records/make.ts";
import { readLog } from "../../../store/gms.ts";
import { findPeople, personIn } from "../../../store/players.ts";
import type { LogRow } from "../../../store/schema.ts";
import { privateAmong } from "../../../store/tables.ts";
import { PAGE_LENGTH, pageOf } from "../../http/paging.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

/** Of an act at a private table: who did what and why, but not where or to whom. */
function publicPart(row: LogRow, hidden: ReadonlySet<string>): LogRow & { privateTable: boolean } {
  if (row.table_id === null || !hidden.has(row.table_id)) return { ...row, privateTable: false };
  const reason = row.reason.replaceAll(row.table_id, "…");
  return { ...row, table_id: null, player_id: null, replaced_id: null, reason, privateTable: true };
}

export function logRoutes(app: App, { store: { db } }: Services): void {
  serve(app, ROUTES.readLog, {}, async ({ query }) => {
    const { rows: stored, next } = pageOf(await readLog(db, PAGE_LENGTH + 1, query.cursor), ({ id }) => id);
    const hidden = await privateAmong(
      db,
      stored.flatMap(({ table_id }) => table_id ?? []),
    );
    const rows = stored.map((row) => publicPart(row, hidden));
    const people = await findPeople(
      db,
      rows.flatMap((row) => [row.gm_id, row.player_id, row.replaced_id]),
    );
    const entries = rows.map((row) => ({
      ...row,
      at: isoTime(row.at),
      gm: row.gm_id === null ? null : personIn(people, row.gm_id),
      player: row.player_id === null ? null : personIn(people, row.player_id),
      replaced: row.replaced_id === null ? null : personIn(people, row.replaced_id),
      table: row.table_id,
    }));
    return { entries, next };
  });
}

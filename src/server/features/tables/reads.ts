import { ROUTES } from "../../../api/routes.ts";
import type { TableView } from "../../../api/tables.ts";
import { coalesced } from "../../../core/coalesce.ts";
import { DAY_MS } from "../../../core/days.ts";
import { lobbyTables, tablesOf } from "../../../store/tables.ts";
import { isSlowClock } from "../../../table/clock.ts";
import { STATUSES, UNFINISHED } from "../../../table/table.ts";
import { coalescedBy } from "../../base/coalesce.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { recordOf, viewOf, viewsOfIds } from "../../views/tables.ts";

const OPEN_TABLES = 50;
const TABLES_IN_PLAY = 20;
const OWN_TABLES = 200;
const OWN_NEWS = 20;
const CLOSED_SHOWN_MS = 30 * DAY_MS;

export function tableReads(app: App, services: Services): void {
  const { tables, store } = services;

  const lobby = coalesced(async () => ({
    open: await viewsOfIds(services, await lobbyTables(store.db, "open", OPEN_TABLES)),
    playing: await viewsOfIds(services, await lobbyTables(store.db, "playing", TABLES_IN_PLAY)),
  }));
  const view = coalescedBy(async (id: string) => viewOf(services, await tables.read(id)));
  const record = coalescedBy((id: string) => recordOf(services, id));

  serve(app, ROUTES.readLobby, {}, () => lobby());

  serve(app, ROUTES.listMyTables, {}, async (request) => {
    const mine = async (filter: Parameters<typeof tablesOf>[2], limit: number): Promise<TableView[]> =>
      viewsOfIds(services, await tablesOf(store.db, request.caller.session.id, filter, limit));
    const changedSince = services.now() - CLOSED_SHOWN_MS;
    const cancelled = await mine({ statuses: ["cancelled"], roles: ["seated"], changedSince }, OWN_NEWS);
    const replaced = await mine({ statuses: STATUSES, roles: ["replaced"], changedSince }, OWN_NEWS);
    return {
      tables: await mine({ statuses: UNFINISHED, roles: ["seated"] }, OWN_TABLES),
      offers: await mine({ statuses: ["open"], roles: ["invited"] }, OWN_NEWS),
      closed: [...cancelled.filter(({ closed }) => closed), ...replaced],
      // These can end while their players are away.
      finished: (await mine({ statuses: ["finished"], roles: ["seated"], changedSince }, OWN_NEWS)).filter(
        ({ clock }) => isSlowClock(clock),
      ),
    };
  });

  serve(app, ROUTES.readTable, {}, ({ params }) => view(params.id));

  serve(app, ROUTES.readEvents, {}, ({ params, query }) => tables.newsFor(params.id, query));

  serve(app, ROUTES.readRecord, {}, ({ params }) => record(params.id));
}

import { Done } from "../../api/fields.ts";
import { AutoApproval, Desk } from "../../api/gm.ts";
import { isoTime } from "../../records/make.ts";
import { openCalls } from "../../store/calls.ts";
import { listGms, logAct } from "../../store/gms.ts";
import { findPeople, personIn } from "../../store/players.ts";
import { readSetting, writeSetting } from "../../store/settings.ts";
import { tablesAwaitingApproval } from "../../store/tables.ts";
import { actorOf } from "../http/access.ts";
import type { App, Services } from "../services.ts";
import { viewsOfIds } from "../tables/views.ts";

const QUEUE_LENGTH = 100;

export function deskRoutes(app: App, services: Services): void {
  const { store, tables } = services;

  app.get(
    "/api/gm/desk",
    { config: { access: "gm" }, schema: { summary: "What awaits a GM", response: { 200: Desk } } },
    async () => {
      const calls = await openCalls(store.db, QUEUE_LENGTH);
      const people = await findPeople(
        store.db,
        calls.map((call) => call.player_id),
      );
      return {
        queue: await viewsOfIds(services, await tablesAwaitingApproval(store.db, QUEUE_LENGTH)),
        calls: calls.map(({ table_id, player_id, message, at }) => ({
          table: table_id,
          player: personIn(people, player_id),
          message,
          at: isoTime(at),
        })),
        gms: await listGms(store.db),
        autoApprove: (await readSetting(store.db, "auto-approve")) === "1",
      };
    },
  );

  app.post(
    "/api/gm/auto-approval",
    {
      config: { access: "gm" },
      schema: { summary: "Approve games as they fill, or stop", body: AutoApproval, response: { 200: Done } },
    },
    async (request) => {
      const { on, reason } = request.body;
      const by = actorOf(request);
      await store.write(async (transaction, notify) => {
        await writeSetting(transaction, "auto-approve", on ? "1" : "0");
        await logAct(transaction, {
          at: services.now(),
          gm_id: by.id,
          act: `auto-approval-${on ? "on" : "off"}`,
          reason,
        });
        notify({ kind: "lobby" });
      });
      // Those already waiting go too. One that was approved or left meanwhile is no matter.
      const waiting = on ? await tablesAwaitingApproval(store.db, QUEUE_LENGTH) : [];
      await Promise.allSettled(waiting.map((id) => tables.act(id, { type: "approve", by })));
      return {};
    },
  );
}

import { ROUTES } from "../../../api/routes.ts";
import { readMembers } from "../../../people/members.ts";
import { MAX_SHEET_LENGTH } from "../../../people/text.ts";
import { isoTime } from "../../../records/make.ts";
import { lockGms, logAct } from "../../../store/gms.ts";
import { awaitedMembers, importMembers, invite, listMembers } from "../../../store/members.ts";
import { findPlayer } from "../../../store/players.ts";
import { accepted } from "../../base/problems.ts";
import { publicUrlOf } from "../../http/base-path.ts";
import { PAGE_LENGTH, pageOf } from "../../http/paging.ts";
import { perMinute } from "../../http/rate-limits.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

const INVITATIONS_AT_ONCE = 2000;

export function memberRoutes(app: App, services: Services): void {
  const { store, now } = services;

  serve(app, ROUTES.listMembers, {}, async ({ query: { cursor } }) => {
    const after = cursor ? (await findPlayer(store.db, cursor))?.name_key : undefined;
    const { rows, next } = pageOf(await listMembers(store.db, PAGE_LENGTH + 1, after ?? undefined), ({ id }) => id);
    const members = rows.map(({ id, name, level, gm, suspended, silenced, awaited, created_at }) => ({
      ...{ id, name, level, since: isoTime(created_at) },
      ...{ gm: gm === 1, suspended: suspended === 1, silenced: silenced === 1, awaited: awaited === 1 },
    }));
    return { members, next };
  });

  serve(app, ROUTES.importMembers, { rateLimit: perMinute(60), bodyLimit: 4 * MAX_SHEET_LENGTH }, async (request) => {
    const { sheet, dryRun } = request.body;
    const members = accepted(readMembers(sheet));
    const address = publicUrlOf(request, services);
    return request.caller.write(async (transaction, notify, gm) => ({
      members: await importMembers(transaction, notify, members, { by: gm.id, at: now(), address, dryRun }),
    }));
  });

  serve(app, ROUTES.inviteAgain, { rateLimit: perMinute(10), bodyLimit: MAX_SHEET_LENGTH }, (request) =>
    request.caller.write(async (transaction, _, gm) => {
      await lockGms(transaction);
      const occasion = { by: gm.id, at: now(), address: publicUrlOf(request, services) };
      const members = [];
      for (const { id, name } of await awaitedMembers(transaction, INVITATIONS_AT_ONCE))
        if (request.body.members?.includes(id) ?? true)
          members.push({ id, name, link: await invite(transaction, id, occasion) });
      if (members.length > 0)
        await logAct(transaction, { at: now(), gm_id: gm.id, act: "invited", amount: members.length, reason: "" });
      return { members };
    }),
  );
}

// A GM's side of joining: the link, and the answer to each request.

import { PAGES } from "../../../api/pages.ts";
import { ROUTES } from "../../../api/routes.ts";
import { DAY_MS } from "../../../core/days.ts";
import { message } from "../../../core/message.ts";
import { isoTime } from "../../../records/make.ts";
import { lockGms, logAct } from "../../../store/gms.ts";
import { hashToken, newToken } from "../../../store/ids.ts";
import {
  dropJoinRequests,
  findJoinRequest,
  grantJoinRequest,
  type JoinRequest,
  readJoinLink,
  replaceJoinLink,
} from "../../../store/joining.ts";
import { INVITATION_MS, mayBeClaimed } from "../../../store/members.ts";
import { createPlayer, findPlayer, updatePlayer } from "../../../store/players.ts";
import type { Db } from "../../../store/schema.ts";
import { Problem } from "../../base/problems.ts";
import { publicUrlOf } from "../../http/base-path.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

/** The account that a request is for, which is made if its name is new. */
async function accountFor(transaction: Db, { player_id, name }: JoinRequest, now: number): Promise<string> {
  const player = await (name === null
    ? findPlayer(transaction, player_id ?? "")
    : createPlayer(transaction, name, now));
  if (!player || (name === null && !mayBeClaimed(player)))
    throw new Problem(409, "name-claimed", message("name-claimed.gm"));
  if (name !== null) await updatePlayer(transaction, player.id, { awaited: 1 });
  return player.id;
}

export function joinLinkRoutes(app: App, services: Services): void {
  const { store, now } = services;

  serve(app, ROUTES.readJoinLink, {}, async () => {
    const link = await readJoinLink(store.db, now());
    return { link: link ? { expiresAt: isoTime(link.expires_at), places: link.places } : null };
  });

  serve(app, ROUTES.makeJoinLink, {}, (request) =>
    request.caller.write(async (transaction, notify, gm) => {
      const { days, places } = request.body;
      const [code, expiry] = [newToken(), now() + days * DAY_MS];
      await lockGms(transaction);
      await replaceJoinLink(transaction, {
        code_hash: hashToken(code),
        issued_by: gm.id,
        expires_at: expiry,
        places,
      });
      await logAct(transaction, { at: now(), gm_id: gm.id, act: "made-join-link", amount: places, reason: "" });
      notify({ kind: "lobby" });
      return { link: `${publicUrlOf(request, services)}${PAGES.welcome}#${code}`, expiresAt: isoTime(expiry) };
    }),
  );

  serve(app, ROUTES.endJoinLink, {}, (request) =>
    request.caller.write(async (transaction, notify, gm) => {
      await lockGms(transaction);
      if (!(await readJoinLink(transaction, now()))) return {};
      await replaceJoinLink(transaction, null);
      await logAct(transaction, { at: now(), gm_id: gm.id, act: "ended-join-link", reason: "" });
      notify({ kind: "lobby" });
      return {};
    }),
  );

  serve(app, ROUTES.answerJoinRequest, {}, (request) =>
    request.caller.write(async (transaction, notify, gm) => {
      await lockGms(transaction);
      const asked = await findJoinRequest(transaction, request.params);
      if (!asked) throw new Problem(404, "request-ended");
      notify({ kind: "lobby" });
      if (!request.body.confirm) return dropJoinRequests(transaction, "id", asked.id).then(() => ({}));
      const player_id = await accountFor(transaction, asked, now());
      await grantJoinRequest(transaction, asked, { player_id, expires_at: now() + INVITATION_MS, lent_by: gm.id });
      await logAct(transaction, { at: now(), gm_id: gm.id, act: "confirmed", player_id, reason: "" });
      return {};
    }),
  );
}

// Coming by the link that a GM has posted: pick a name, and wait for a GM to confirm it.
import { randomInt } from "node:crypto";
import { ROUTES } from "../../../api/routes.ts";
import { isKeptName } from "../../../people/kept-names.ts";
import { lockGms } from "../../../store/gms.ts";
import { hashToken, newId, tokenFor } from "../../../store/ids.ts";
import {
  addJoinRequest,
  confirmedAmong,
  dropJoinRequests,
  findJoinRequest,
  isCheckCodeTaken,
  type JoinLink,
  readJoinLink,
} from "../../../store/joining.ts";
import { awaitedMembers, mayBeClaimed } from "../../../store/members.ts";
import { findPlayer, findPlayerNamed } from "../../../store/players.ts";
import type { Db } from "../../../store/schema.ts";
import { findLinkOwner } from "../../../store/sessions.ts";
import { Problem } from "../../base/problems.ts";
import { refuseInsecurePage } from "../../http/credentials.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

const NAMES_LISTED = 500;

/** A GM tells two requests for one name apart by it. */
async function newCheckCode(db: Db): Promise<string> {
  const code = String(randomInt(1000, 10_000));
  return (await isCheckCodeTaken(db, code)) ? newCheckCode(db) : code;
}

export function newcomerRoutes(app: App, services: Services): void {
  const { store, now } = services;

  async function linkWith(db: Db, code: string): Promise<JoinLink> {
    const link = await readJoinLink(db, now());
    if (link?.code_hash !== hashToken(code)) throw new Problem(404, "join-link-ended");
    if (link.places === 0) throw new Problem(409, "join-link-full");
    return link;
  }

  serve(app, ROUTES.readJoinOffer, {}, async ({ body }) => {
    await linkWith(store.db, body.code);
    const awaited = await awaitedMembers(store.db, NAMES_LISTED);
    const confirmed = await confirmedAmong(
      store.db,
      awaited.map(({ id }) => id),
      now(),
    );
    return { names: awaited.filter((member) => mayBeClaimed(member) && !confirmed.has(member.id)) };
  });

  serve(app, ROUTES.askToJoin, {}, async (request) => {
    refuseInsecurePage(request, services);
    const { code: linkCode, who, attempt } = request.body;
    const code = tokenFor(attempt, "join request");
    await store.write(async (transaction, notify) => {
      await lockGms(transaction);
      if ((await findJoinRequest(transaction, { code })) ?? (await findLinkOwner(transaction, code, now()))) return;
      const link = await linkWith(transaction, linkCode);
      const player = await ("id" in who ? findPlayer(transaction, who.id) : findPlayerNamed(transaction, who.name));
      const name = !player && "name" in who && !isKeptName(who.name) ? who.name : null;
      if (player ? !mayBeClaimed(player) : name === null) throw new Problem(409, "name-claimed");
      await addJoinRequest(transaction, {
        ...{ id: newId(), code_hash: hashToken(code), link_hash: link.code_hash, at: now() },
        ...{ player_id: player?.id ?? null, name, check_code: await newCheckCode(transaction) },
      });
      notify({ kind: "lobby" });
    });
    return { code };
  });

  serve(app, ROUTES.readJoinRequest, {}, async ({ body: { code } }) => {
    const request = await findJoinRequest(store.db, { code });
    if (request) {
      const name = request.name ?? (await findPlayer(store.db, request.player_id ?? ""))?.name ?? "";
      return { status: "waiting" as const, name, checkCode: request.check_code };
    }
    const owner = await findLinkOwner(store.db, code, now());
    return owner ? { status: "confirmed" as const, name: owner.name } : { status: "ended" as const };
  });

  serve(app, ROUTES.withdrawJoinRequest, {}, ({ body: { code } }) =>
    store.write(async (transaction, notify) => {
      await lockGms(transaction);
      const request = await findJoinRequest(transaction, { code });
      if (!request) return {};
      await dropJoinRequests(transaction, "id", request.id);
      notify({ kind: "lobby" });
      return {};
    }),
  );
}

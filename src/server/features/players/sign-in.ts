import type { FastifyReply } from "fastify";
import { ROUTES } from "../../../api/routes.ts";
import { appointGm, lockGms } from "../../../store/gms.ts";
import { hashToken, tokenFor } from "../../../store/ids.ts";
import { createPlayer, findPlayer, updatePlayer } from "../../../store/players.ts";
import type { Db, PlayerRow } from "../../../store/schema.ts";
import {
  createSession,
  endSession,
  findSessions,
  type Origin,
  type Session,
  useSignInLink,
} from "../../../store/sessions.ts";
import { isOn } from "../../../store/settings.ts";
import { Problem } from "../../base/problems.ts";
import { cookieIn, credentialIn, setCookie } from "../../http/credentials.ts";
import { isGm } from "../../http/player-caller.ts";
import { perMinute, perSession } from "../../http/rate-limits.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

/** How long a sign-in link stands in for a forgotten password. */
const FRESH_LINK_MS = 30 * 60_000;

/** A token can leak, and anyone can walk up to an open browser, so neither may change a password or delete an account. */
export function asksPassword({ password, by_link, signed_in_at }: Session, now: number): boolean {
  const fresh = by_link === 1 && Math.abs(now - signed_in_at) < FRESH_LINK_MS;
  return password !== null && !fresh;
}

/** Opens a session for whoever `identify` finds, in the same transaction. An idempotency key gets its session again. */
export async function signIn(
  services: Services,
  reply: FastifyReply,
  identify: (transaction: Db) => Promise<{ player: PlayerRow } & Partial<Origin>>,
  idempotencyKey?: string,
): Promise<{ id: string; name: string; token: string }> {
  const token = tokenFor(idempotencyKey, "session");
  const session = await services.store.write(async (transaction) => {
    const [again] = idempotencyKey ? (await findSessions(transaction, [hashToken(token)])).values() : [];
    if (again) return { id: again.id, name: again.name, token };
    const {
      player: { id, name },
      ...origin
    } = await identify(transaction);
    return { id, name, token: await createSession(transaction, id, services.now(), origin, token) };
  });
  setCookie(reply, services, "session", session.token);
  return session;
}

export function signInRoutes(app: App, services: Services): void {
  const { now } = services;

  serve(app, ROUTES.makePlayer, { rateLimit: perMinute(500), ceiling: { day: 3000 } }, (request, reply) =>
    signIn(
      services,
      reply,
      async (transaction) => {
        if (await isOn(transaction, "invitationOnly")) throw new Problem(403, "invitation-only");
        const player = await createPlayer(transaction, request.body.name, now());
        if (!player) throw new Problem(409, "name-taken");
        return { player };
      },
      request.body.attempt,
    ),
  );

  serve(app, ROUTES.signInByLink, {}, (request, reply) =>
    signIn(
      services,
      reply,
      async (transaction) => {
        const link = await useSignInLink(transaction, request.body.code, now());
        const player = link?.player_id ? await findPlayer(transaction, link.player_id) : undefined;
        if (!player) throw new Problem(404, "link-used");
        if (player.awaited) await updatePlayer(transaction, player.id, { awaited: 0 });
        // A GM's token can issue their own link, which therefore proves no more than the token does.
        return link?.issued_by === player.id ? { player } : { player, issued_by: link?.issued_by, by_link: 1 };
      },
      request.body.attempt,
    ),
  );

  serve(app, ROUTES.claim, {}, (request) =>
    request.caller.write(async (transaction, notify, { id }) => {
      const gms = await lockGms(transaction);
      const link = await useSignInLink(transaction, request.body.code, now());
      if (gms.length > 0 || link?.player_id !== null) throw new Problem(404, "link-used");
      await appointGm(transaction, id, null, "Claimed the server.", now());
      notify({ kind: "player", id });
      return {};
    }),
  );

  serve(app, ROUTES.readMe, { rateLimit: perSession(6000) }, (request, reply) => {
    const session = request.caller?.session;
    if (!session) return { player: null };
    const token = credentialIn(request, "session");
    if (token === cookieIn(request, "session")) setCookie(reply, services, "session", token);
    const { id, name, level, suspended, password } = session;
    const gm = isGm(session);
    const standing = { gm, gmWithheld: session.gm === 1 && !gm, suspended: suspended === 1 };
    const asks = asksPassword(session, now());
    return { player: { id, name, level, ...standing, hasPassword: password !== null, asksPassword: asks } };
  });

  serve(app, ROUTES.signOut, {}, async (request, reply) => {
    await request.caller.write(async (transaction, notify, { id, token_hash }) => {
      await endSession(transaction, id, token_hash);
      notify({ kind: "player", id });
    });
    setCookie(reply, services, "session", null);
    return {};
  });
}

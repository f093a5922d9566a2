import type { FastifyReply } from "fastify";
import type { Me } from "../../../api/players.ts";
import { ROUTES } from "../../../api/routes.ts";
import { message } from "../../../core/message.ts";
import { resetAccount } from "../../../store/accounts.ts";
import { appointGm, changeKind, listGms, lockGms } from "../../../store/gms.ts";
import { hashToken, tokenFor } from "../../../store/ids.ts";
import { dropRequestsForName } from "../../../store/joining.ts";
import { createPlayer } from "../../../store/players.ts";
import type { Db, PlayerRow } from "../../../store/schema.ts";
import {
  createSession,
  endSession,
  findLinkOwner,
  findSessions,
  type Session,
  useSignInLink,
} from "../../../store/sessions.ts";
import { isOn } from "../../../store/settings.ts";
import type { Notify } from "../../../store/store.ts";
import { Problem } from "../../base/problems.ts";
import { cookieIn, credentialIn, refuseInsecurePage, sessionCookiesIn, setCookie } from "../../http/credentials.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

/** Their cookies stay well within a request's 16 kB of headers. */
const SESSIONS_IN_A_BROWSER = 50;

function meOf({ id, name, level, gm, suspended, password }: Session): Me {
  const standing = { gm: gm === 1, gmWithheld: false, suspended: suspended === 1 };
  return { id, name, level, ...standing, hasPassword: password !== null, asksPassword: password !== null };
}

/** Opens a session for whoever `identify` finds, in the same transaction. An idempotency key gets its session again. */
export async function signIn(
  services: Services,
  reply: FastifyReply,
  identify: (transaction: Db, notify: Notify) => Promise<PlayerRow>,
  idempotencyKey?: string,
): Promise<{ id: string; name: string; token: string }> {
  const { store, now } = services;
  if (!cookieIn(reply.request, "session") && sessionCookiesIn(reply.request).length >= SESSIONS_IN_A_BROWSER)
    throw new Problem(409, "browser-full", message("browser-full", { max: SESSIONS_IN_A_BROWSER }));
  refuseInsecurePage(reply.request, services);
  const token = tokenFor(idempotencyKey, "session");
  const hash = hashToken(token);
  const { id, name } = await store.write(async (transaction, notify) => {
    if (idempotencyKey) {
      // A try that overtakes the first must wait for its session, or it would be refused for the link or the name.
      await store.lockPlayers(transaction, [hash]);
      const again = (await findSessions(transaction, [hash])).get(hash);
      if (again) return again;
    }
    const player = await identify(transaction, notify);
    await createSession(transaction, player.id, now(), token);
    return player;
  });
  setCookie(reply, services, "session", token);
  return { id, name, token };
}

export function signInRoutes(app: App, services: Services): void {
  const { store, now } = services;

  async function ownerOf(db: Db, code: string): Promise<PlayerRow> {
    const owner = await findLinkOwner(db, code, now());
    if (!owner) throw new Problem(404, "link-used");
    return owner;
  }

  serve(app, ROUTES.makePlayer, {}, (request, reply) =>
    signIn(
      services,
      reply,
      async (transaction, notify) => {
        if (await isOn(transaction, "invitationOnly")) throw new Problem(403, "invitation-only");
        const player = await createPlayer(transaction, request.body.name, now());
        if (!player) throw new Problem(409, "name-taken");
        if (await dropRequestsForName(transaction, player.name)) notify({ kind: "lobby" });
        return player;
      },
      request.body.attempt,
    ),
  );

  serve(app, ROUTES.findLinkOwner, {}, async ({ body }) => {
    const { id, name, awaited, password } = await ownerOf(store.db, body.code);
    return { id, name, invitation: awaited === 1, hasPassword: password !== null };
  });

  serve(app, ROUTES.signInByLink, {}, (request, reply) =>
    signIn(
      services,
      reply,
      async (transaction, notify) => {
        const { code } = request.body;
        const player = await ownerOf(transaction, code);
        await store.lockPlayers(transaction, [player.id]);
        await lockGms(transaction);
        if (!(await useSignInLink(transaction, code, now()))) throw new Problem(404, "link-used");
        await resetAccount(transaction, player.id, notify);
        return player;
      },
      request.body.attempt,
    ),
  );

  serve(app, ROUTES.claim, {}, (request) =>
    request.caller.write(async (transaction, notify, { id }) => {
      await lockGms(transaction);
      const gms = await listGms(transaction);
      const link = await useSignInLink(transaction, request.body.code, now());
      if (gms.length > 0 || link?.player_id !== null) throw new Problem(404, "link-used");
      await appointGm(transaction, id, null, "Claimed the server.", now());
      if (request.body.kind) await changeKind(transaction, request.body.kind, id, now());
      notify({ kind: "player", id });
      return {};
    }),
  );

  serve(app, ROUTES.readMe, {}, (request, reply) => {
    const session = request.caller?.session;
    if (!session) return { player: null };
    const token = credentialIn(request, "session");
    if (token === cookieIn(request, "session")) setCookie(reply, services, "session", token);
    return { player: meOf(session) };
  });

  serve(app, ROUTES.listBrowserAccounts, {}, async (request) => {
    const cookies = sessionCookiesIn(request).slice(0, SESSIONS_IN_A_BROWSER);
    if (cookies.length === 0) return { accounts: [] };
    const hashes = cookies.map(([, token]) => hashToken(token));
    const sessions = await findSessions(store.db, hashes);
    const accounts = cookies.flatMap(([as, token]) => {
      const session = sessions.get(hashToken(token));
      return session ? { as, player: meOf(session) } : [];
    });
    return { accounts };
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

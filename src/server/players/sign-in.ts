import type { FastifyReply } from "fastify";
import { Done, Nothing } from "../../api/fields.ts";
import { LinkCode, NewPlayer, Session, WhoAmI } from "../../api/players.ts";
import { appointGm, lockGms } from "../../store/gms.ts";
import { createPlayer, findPlayer } from "../../store/players.ts";
import type { Db, PlayerRow } from "../../store/schema.ts";
import { createSession, endSession, useSignInLink } from "../../store/sessions.ts";
import { bearerOf, callerOf, setSessionCookie, tokenOf } from "../http/access.ts";
import { Problem } from "../http/problems.ts";
import { perMinute } from "../http/rate-limits.ts";
import type { App, Services } from "../services.ts";

export function nameTaken(): Problem {
  return new Problem(409, "name-taken", "Someone already has that name. Try another.");
}

function linkUsed(): Problem {
  return new Problem(404, "link-used", "This link has been used or has expired. Ask for a new one.");
}

/** Opens a session for whoever `identify` finds, in the same transaction. */
export async function signIn(
  services: Services,
  reply: FastifyReply,
  identify: (transaction: Db) => Promise<PlayerRow>,
): Promise<{ id: string; name: string; token: string }> {
  const session = await services.store.write(async (transaction) => {
    const { id, name } = await identify(transaction);
    return { id, name, token: await createSession(transaction, id, services.now()) };
  });
  setSessionCookie(reply, services, session.token);
  return session;
}

export function signInRoutes(app: App, services: Services): void {
  const { store, now } = services;

  app.post(
    "/api/players",
    {
      config: { rateLimit: perMinute(1000) },
      schema: { summary: "Make a player and sign in", body: NewPlayer, response: { 200: Session } },
    },
    (request, reply) =>
      signIn(services, reply, async (transaction) => {
        const player = await createPlayer(transaction, request.body.name, now());
        if (!player) throw nameTaken();
        return player;
      }),
  );

  app.post(
    "/api/sign-in/link",
    { schema: { summary: "Sign in with the code of a one-time link", body: LinkCode, response: { 200: Session } } },
    (request, reply) =>
      signIn(services, reply, async (transaction) => {
        const link = await useSignInLink(transaction, request.body.code, now());
        const player = link?.player_id ? await findPlayer(transaction, link.player_id) : undefined;
        if (!player) throw linkUsed();
        return player;
      }),
  );

  app.post(
    "/api/claim",
    {
      config: { access: "player" },
      schema: {
        summary: "Become the first GM, with the code printed at the start",
        body: LinkCode,
        response: { 200: Done },
      },
    },
    (request) =>
      store.write(async (transaction, notify) => {
        const gms = await lockGms(transaction);
        const link = await useSignInLink(transaction, request.body.code, now());
        if (gms.length > 0 || link?.player_id !== null) throw linkUsed();
        const { id } = callerOf(request);
        await appointGm(transaction, id, null, "Claimed the server.", now());
        notify({ kind: "player", id });
        return {};
      }),
  );

  app.get(
    "/api/me",
    { config: { access: "optional" }, schema: { summary: "Who is signed in", response: { 200: WhoAmI } } },
    (request, reply) => {
      if (!request.player) return { player: null };
      if (!bearerOf(request)) setSessionCookie(reply, services, tokenOf(request) ?? null);
      const { id, name, level, gm, suspended, password } = request.player;
      return { player: { id, name, level, gm: gm === 1, suspended: suspended === 1, hasPassword: password !== null } };
    },
  );

  app.post(
    "/api/sign-out",
    { config: { access: "account" }, schema: { summary: "End this session", body: Nothing, response: { 200: Done } } },
    async (request, reply) => {
      await store.write(async (transaction, notify) => {
        await endSession(transaction, tokenOf(request) ?? "");
        notify({ kind: "player", id: callerOf(request).id });
      });
      setSessionCookie(reply, services, null);
      return {};
    },
  );
}

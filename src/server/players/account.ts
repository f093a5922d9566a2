import { Done, Nothing } from "../../api/fields.ts";
import { Credentials, NewPassword, Session } from "../../api/players.ts";
import { countAttempt, forgetAttempts } from "../../store/attempts.ts";
import { lockGms } from "../../store/gms.ts";
import { hashToken } from "../../store/ids.ts";
import { erasePlayer, findPlayerNamed, holdPassword, updatePlayer } from "../../store/players.ts";
import { endAllSessions } from "../../store/sessions.ts";
import { tablesOf } from "../../store/tables.ts";
import { refuseIfLastGm } from "../gm/moderation.ts";
import { actorOf, callerOf, setSessionCookie, tokenOf } from "../http/access.ts";
import { Problem, tooMany } from "../http/problems.ts";
import { perMinute } from "../http/rate-limits.ts";
import type { App, Services } from "../services.ts";
import { hashPassword, passwordMatches } from "./passwords.ts";
import { signIn } from "./sign-in.ts";

const STRETCH_MS = 15 * 60_000;
const TRIES_FROM_ONE_ADDRESS = 10;
const TRIES_FROM_ANYWHERE = 100;
const MAX_OPEN_GAMES = 10_000;

export function accountRoutes(app: App, services: Services): void {
  const { store, tables, now } = services;

  app.post(
    "/api/sign-in",
    {
      config: { rateLimit: perMinute(600) },
      schema: { summary: "Sign in with a password", body: Credentials, response: { 200: Session } },
    },
    async (request, reply) => {
      const wrong = new Problem(
        401,
        "wrong-password",
        "That name and password do not match. A GM can give you a sign-in link.",
      );
      const player = await findPlayerNamed(store.db, request.body.name);
      if (!player?.password) throw wrong;
      // Counted before the check, so that tries sent together all count. One address cannot lock a player out.
      const keys = [hashToken(`${player.id} ${request.ip}`), player.id] as const;
      const isOver = async (key: string, limit: number): Promise<boolean> =>
        (await countAttempt(store.db, key, now(), STRETCH_MS)) > limit;
      if ((await isOver(keys[0], TRIES_FROM_ONE_ADDRESS)) || (await isOver(keys[1], TRIES_FROM_ANYWHERE))) {
        throw tooMany("That was too many tries. Wait 15 minutes, or ask a GM for a sign-in link.");
      }
      if (!(await passwordMatches(request.body.password, player.password))) throw wrong;
      await forgetAttempts(store.db, keys);
      return signIn(services, reply, async (transaction) => {
        // The password may have changed while it was being checked.
        if (!(await holdPassword(transaction, player))) throw wrong;
        return player;
      });
    },
  );

  app.post(
    "/api/me/password",
    {
      config: { access: "account", rateLimit: perMinute(10) },
      schema: { summary: "Set a password, and end my other sessions", body: NewPassword, response: { 200: Done } },
    },
    async (request) => {
      const { id } = callerOf(request);
      const password = await hashPassword(request.body.password);
      await store.write(async (transaction, notify) => {
        await updatePlayer(transaction, id, { password });
        await endAllSessions(transaction, id, tokenOf(request));
        notify({ kind: "player", id });
      });
      return {};
    },
  );

  app.post(
    "/api/sign-out/everywhere",
    {
      config: { access: "account" },
      schema: { summary: "End all my sessions", body: Nothing, response: { 200: Done } },
    },
    async (request, reply) => {
      const { id } = callerOf(request);
      await store.write(async (transaction, notify) => {
        await endAllSessions(transaction, id);
        notify({ kind: "player", id });
      });
      setSessionCookie(reply, services, null);
      return {};
    },
  );

  app.post(
    "/api/me/deletion",
    {
      config: { access: "account" },
      schema: {
        summary: "Delete my account. The name goes, and the rolls stay",
        body: Nothing,
        response: { 200: Done },
      },
    },
    async (request, reply) => {
      const by = actorOf(request);
      await store.write(async (transaction) => refuseIfLastGm(await lockGms(transaction), by.id));
      // Leave every game first, so that no table waits for someone who can never return.
      const ids = await tablesOf(store.db, by.id, ["open", "awaiting-approval", "playing"], MAX_OPEN_GAMES);
      for (const id of ids) {
        // Both are tried, since a table can start at any moment.
        for (const type of ["leave", "resign"] as const) {
          await tables.act(id, { type, by }).catch((error: unknown) => {
            if (!(error instanceof Problem) || error.status === 429) throw error;
          });
        }
      }
      await store.write(async (transaction, notify) => {
        refuseIfLastGm(await lockGms(transaction), by.id);
        await erasePlayer(transaction, by.id);
        await endAllSessions(transaction, by.id);
        notify({ kind: "player", id: by.id });
      });
      setSessionCookie(reply, services, null);
      return {};
    },
  );
}

import type { FastifyRequest } from "fastify";
import { PLAYER_HEADER } from "../../../api/live.ts";
import { ROUTES } from "../../../api/routes.ts";
import { message } from "../../../core/message.ts";
import { checkNotLastGm } from "../../../people/moderation.ts";
import { countUp, resetCounters } from "../../../store/counters.ts";
import { noteDeparturesOf } from "../../../store/departures.ts";
import { lockGms } from "../../../store/gms.ts";
import { hashToken } from "../../../store/ids.ts";
import { erasePlayer, findPlayerNamed, holdPassword } from "../../../store/players.ts";
import type { PlayerRow } from "../../../store/schema.ts";
import { endAllSessions, setPassword } from "../../../store/sessions.ts";
import { eraseTalkOf } from "../../../store/talk.ts";
import { accepted, Problem, tooMany, updateNeeded } from "../../base/problems.ts";
import { addressOf, isFromPage } from "../../base/requests.ts";
import { callerOf, setSessionCookie, writeAs } from "../../http/access.ts";
import { perMinute } from "../../http/rate-limits.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { seeOff } from "../../streams/departures.ts";
import { Passwords } from "./passwords.ts";
import { asksPassword, signIn } from "./sign-in.ts";

const STRETCH_MS = 15 * 60_000;
const TRIES_FROM_ONE_ADDRESS = 10;
const TRIES_FROM_ANYWHERE = 100;

/** A page of the first release cannot say whose account it shows, and these acts cannot be undone. */
async function knowsItsPlayer(request: FastifyRequest): Promise<void> {
  if (isFromPage(request) && request.headers[PLAYER_HEADER] === undefined) throw updateNeeded();
}

export function accountRoutes(app: App, services: Services): void {
  const { store, now } = services;
  const passwords = new Passwords(services.rateLimit);

  async function isPasswordOf(request: FastifyRequest, { id, password }: PlayerRow, typed: string): Promise<boolean> {
    if (!password) return false;
    const address = addressOf(request);
    // Counted before the check, so that tries sent together all count. One address cannot lock a player out.
    const keys = [hashToken(`${id} ${address}`), id] as const;
    const isOver = async (key: string, limit: number): Promise<boolean> =>
      (await countUp(store.db, key, now(), STRETCH_MS)) > limit;
    if ((await isOver(keys[0], TRIES_FROM_ONE_ADDRESS)) || (await isOver(keys[1], TRIES_FROM_ANYWHERE))) {
      throw tooMany(message("too-many-tries", { minutes: STRETCH_MS / 60_000 }));
    }
    const matches = await passwords.matches(address, typed, password);
    if (matches) await resetCounters(store.db, keys);
    return matches;
  }

  serve(app, ROUTES.signIn, { rateLimit: perMinute(600) }, async (request, reply) => {
    const wrong = new Problem(401, "wrong-password");
    const player = await findPlayerNamed(store.db, request.body.name);
    if (!player || !(await isPasswordOf(request, player, request.body.password))) throw wrong;
    return signIn(services, reply, async (transaction) => {
      // The password may have changed while it was being checked.
      if (!(await holdPassword(transaction, player))) throw wrong;
      return { player, lent_by: player.password_lent_by };
    });
  });

  serve(
    app,
    ROUTES.setPassword,
    { rateLimit: perMinute(10), ceiling: { minute: 300 }, preHandler: knowsItsPlayer },
    async (request) => {
      const { password, current } = request.body;
      const caller = callerOf(request);
      if (current === undefined ? asksPassword(request, now()) : !(await isPasswordOf(request, caller, current))) {
        // After a lost answer, the same request comes again and finds its work done.
        if (await isPasswordOf(request, caller, password)) return {};
        throw current === undefined
          ? new Problem(403, "password-needed")
          : new Problem(403, "wrong-password", message("wrong-password.current"));
      }
      const hash = await passwords.hash(addressOf(request), password);
      await writeAs(store, request, async (transaction, notify, latest) => {
        await setPassword(transaction, latest, hash);
        notify({ kind: "player", id: latest.id });
      });
      return {};
    },
  );

  serve(app, ROUTES.signOutEverywhere, { preHandler: knowsItsPlayer }, async (request, reply) => {
    await writeAs(store, request, async (transaction, notify, { id }) => {
      await endAllSessions(transaction, id);
      notify({ kind: "player", id });
    });
    setSessionCookie(reply, services, null);
    return {};
  });

  serve(app, ROUTES.deleteMe, { preHandler: knowsItsPlayer }, async (request, reply) => {
    await writeAs(store, request, async (transaction, notify, { id }) => {
      accepted(checkNotLastGm(await lockGms(transaction), id));
      await erasePlayer(transaction, id);
      await eraseTalkOf(transaction, id, notify);
      await endAllSessions(transaction, id);
      await noteDeparturesOf(transaction, id);
      notify({ kind: "player", id });
      notify({ kind: "lobby" });
    });
    await seeOff(services, { player_id: callerOf(request).id });
    setSessionCookie(reply, services, null);
    return {};
  });
}

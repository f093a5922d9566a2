import type { FastifyRequest } from "fastify";
import { ROUTES } from "../../../api/routes.ts";
import { message } from "../../../core/message.ts";
import { checkNotLastGm } from "../../../people/moderation.ts";
import { deleteAccount } from "../../../store/accounts.ts";
import { countUp, resetCounters } from "../../../store/counters.ts";
import { gmsWithAccess, lockGms } from "../../../store/gms.ts";
import { hashToken } from "../../../store/ids.ts";
import { findPlayerNamed, holdPassword } from "../../../store/players.ts";
import type { PlayerRow } from "../../../store/schema.ts";
import { endAllSessions, setPassword } from "../../../store/sessions.ts";
import { accepted, Problem, tooMany } from "../../base/problems.ts";
import { addressOf, stopIfGone } from "../../base/requests.ts";
import { setCookie } from "../../http/credentials.ts";
import type { PlayerCaller } from "../../http/player-caller.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { unseatDeletedPlayers } from "../../streams/departures.ts";
import { Passwords } from "./passwords.ts";
import { signIn } from "./sign-in.ts";

const STRETCH_MS = 15 * 60_000;
const GUESSES_FROM_ONE_ADDRESS = 10;
const GUESSES_FROM_ANYWHERE = 100;

function unproven(current: string | undefined): Problem {
  return current === undefined
    ? new Problem(403, "password-needed")
    : new Problem(403, "wrong-password", message("wrong-password.current"));
}

/** The request was judged by the password as it was when the request came. */
function checkSamePassword({ session }: PlayerCaller, latest: PlayerRow): void {
  if (latest.password !== session.password) throw unproven(undefined);
}

export function accountRoutes(app: App, services: Services): void {
  const { store, now } = services;
  const passwords = new Passwords(services.rateLimit);

  async function isPasswordOf(request: FastifyRequest, { id, password }: PlayerRow, typed: string): Promise<boolean> {
    if (!password) return false;
    const address = addressOf(request);
    // Counted before the check, so that guesses sent together all count. One address cannot lock a player out.
    const keys = [hashToken(`${id} ${address}`), id] as const;
    const isOver = async (key: string, limit: number): Promise<boolean> =>
      (await countUp(store.db, key, now(), STRETCH_MS)) > limit;
    if ((await isOver(keys[0], GUESSES_FROM_ONE_ADDRESS)) || (await isOver(keys[1], GUESSES_FROM_ANYWHERE))) {
      throw tooMany(message("too-many-tries", { minutes: STRETCH_MS / 60_000 }));
    }
    const matches = await passwords.matches(address, typed, password, () => stopIfGone(request));
    if (matches) await resetCounters(store.db, keys);
    return matches;
  }

  /** A token can leak, and anyone can walk up to an open browser, so neither stands in for a password. */
  async function isOwner(
    request: FastifyRequest & { caller: PlayerCaller },
    current: string | undefined,
  ): Promise<boolean> {
    const { session } = request.caller;
    return current === undefined ? session.password === null : isPasswordOf(request, session, current);
  }

  serve(app, ROUTES.signIn, {}, async (request, reply) => {
    const wrong = new Problem(401, "wrong-password");
    const player = await findPlayerNamed(store.db, request.body.name);
    if (!player || !(await isPasswordOf(request, player, request.body.password))) throw wrong;
    return signIn(services, reply, async (transaction) => {
      // The password may have changed while it was being checked.
      if (!(await holdPassword(transaction, player))) throw wrong;
      return player;
    });
  });

  serve(app, ROUTES.setPassword, {}, async (request) => {
    const { password, current } = request.body;
    if (!(await isOwner(request, current))) {
      // After a lost answer, the same request comes again and finds its work done.
      if (await isPasswordOf(request, request.caller.session, password)) return {};
      throw unproven(current);
    }
    const hash = await passwords.hash(addressOf(request), password, () => stopIfGone(request));
    await request.caller.write(async (transaction, notify, latest) => {
      checkSamePassword(request.caller, latest);
      await setPassword(transaction, latest, hash);
      notify({ kind: "player", id: latest.id });
    });
    return {};
  });

  serve(app, ROUTES.signOutEverywhere, {}, async (request, reply) => {
    await request.caller.write(async (transaction, notify, { id }) => {
      await endAllSessions(transaction, id);
      notify({ kind: "player", id });
    });
    setCookie(reply, services, "session", null);
    return {};
  });

  serve(app, ROUTES.deleteMe, {}, async (request, reply) => {
    const current = request.body?.current;
    if (!(await isOwner(request, current))) throw unproven(current);
    await request.caller.write(async (transaction, notify, latest) => {
      checkSamePassword(request.caller, latest);
      await lockGms(transaction);
      accepted(checkNotLastGm(await gmsWithAccess(transaction), latest.id));
      await deleteAccount(transaction, latest.id, notify);
    });
    await unseatDeletedPlayers(services, { player_id: request.caller.session.id });
    setCookie(reply, services, "session", null);
    return {};
  });
}

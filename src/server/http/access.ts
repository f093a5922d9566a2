import cookie, { type CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { PLAYER_HEADER } from "../../api/live.ts";
import type { Access as AnyAccess } from "../../api/routes.ts";
import { message } from "../../core/message.ts";
import { hashToken } from "../../store/ids.ts";
import type { SessionCheck } from "../../store/projections.ts";
import type { Db } from "../../store/schema.ts";
import { type Caller, findCallers } from "../../store/sessions.ts";
import type { Notify, Store } from "../../store/store.ts";
import type { Actor } from "../../table/commands.ts";
import { batched } from "../base/coalesce.ts";
import { Problem } from "../base/problems.ts";
import type { App, Services } from "../services.ts";
import { publicUrlOf } from "./base-path.ts";

const COOKIE = "brink";

/** The longest that browsers keep a cookie. Each visit renews it. */
export const COOKIE_SECONDS = 400 * 86_400;

const FOR_PLAYERS = ["optional", "account", "player", "gm"] as const satisfies readonly AnyAccess[];

type Access = (typeof FOR_PLAYERS)[number];

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    player: Caller | undefined;
  }
}

/** The rest take a class's key, which the class's own routes check. */
export function isForPlayers(access: AnyAccess | undefined): access is Access {
  return FOR_PLAYERS.some((each) => each === access);
}

export function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

export function tokenOf(request: FastifyRequest): string | undefined {
  return bearerOf(request) ?? request.cookies[COOKIE];
}

/** A GM's powers never pass to a session that another GM's link led to. */
export function isGm({ gm, lent_by }: Caller): boolean {
  return gm === 1 && lent_by === null;
}

function refusalOf(caller: Caller | undefined, access: Access): Problem | undefined {
  if (!caller) return new Problem(401, "not-signed-in");
  if (access !== "account" && caller.suspended) return new Problem(403, "suspended", message("suspended.caller"));
  return access === "gm" && !isGm(caller) ? new Problem(403, "not-gm", message("not-gm.caller")) : undefined;
}

export function admit(caller: Caller | undefined, access: Access): Caller {
  const refusal = refusalOf(caller, access);
  if (refusal || !caller) throw refusal;
  return caller;
}

export function callerOf(request: FastifyRequest): Caller {
  return admit(request.player, "account");
}

export function actorOf(request: FastifyRequest): Actor {
  const caller = callerOf(request);
  return { id: caller.id, gm: isGm(caller) };
}

function accessOf(request: FastifyRequest): Access {
  return request.routeOptions.config.access ?? "player";
}

/** For an event at a table. `others` are players whom it seats. A socket needs what a `player` route does. */
export function sessionCheckOf(request: FastifyRequest, ...others: string[]): SessionCheck {
  const { id, token_hash } = callerOf(request);
  const access = accessOf(request);
  return {
    tokenHash: token_hash,
    players: [id, ...others],
    needsGm: access === "gm",
    refusal: (caller) => refusalOf(caller, access),
  };
}

/** A transaction that first admits the caller again. Neither their account nor those of `others` can change meanwhile. */
export function writeAs<Value>(
  store: Store,
  request: FastifyRequest,
  work: (transaction: Db, notify: Notify, caller: Caller) => Promise<Value>,
  ...others: string[]
): Promise<Value> {
  const { tokenHash, players } = sessionCheckOf(request, ...others);
  return store.write(async (transaction, notify) => {
    await store.lockPlayers(transaction, players);
    const caller = (await findCallers(transaction, [tokenHash])).get(tokenHash);
    return work(transaction, notify, admit(caller, accessOf(request)));
  });
}

export function cookieOptions(request: FastifyRequest, services: Services): CookieSerializeOptions {
  // A Secure cookie would be dropped on a plain-HTTP network.
  const secure = publicUrlOf(request, services).startsWith("https:");
  return { path: services.basePath || "/", httpOnly: true, sameSite: "lax", secure };
}

export function setSessionCookie(reply: FastifyReply, services: Services, token: string | null): void {
  const options = cookieOptions(reply.request, services);
  if (token === null) reply.clearCookie(COOKIE, options);
  else reply.setCookie(COOKIE, token, { ...options, maxAge: COOKIE_SECONDS });
}

/** Each route states its `access`. That is checked before its body is read, and again as its act is stored. */
export async function guardAccess(app: App, { store }: Services): Promise<void> {
  await app.register(cookie);
  app.decorateRequest("player", undefined);
  const findCaller = batched((hashes) => findCallers(store.db, hashes));
  app.addHook("onRequest", async (request) => {
    const { access } = request.routeOptions.config;
    if (!access) return;
    const token = tokenOf(request);
    request.player = token ? await findCaller(hashToken(token)) : undefined;
    if (access === "optional") return;
    // Every tab shares one cookie, so a page says whom it is showing.
    const shown = request.headers[PLAYER_HEADER];
    if (request.player && shown !== undefined && shown !== request.player.id) throw new Problem(409, "other-player");
    admit(request.player, access);
  });
}

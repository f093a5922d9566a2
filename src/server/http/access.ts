import cookie, { type CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { PlayerRow } from "../../store/schema.ts";
import { findSessionPlayer } from "../../store/sessions.ts";
import type { Actor } from "../../table/commands.ts";
import type { App, Services } from "../services.ts";
import { Problem } from "./problems.ts";
import { originOf } from "./security.ts";

const COOKIE = "brink";

/** The longest that browsers keep a cookie. Each visit renews it. */
const COOKIE_SECONDS = 400 * 86_400;

/** `account` lets a suspended player in; `optional` only notes who is calling. */
export type Access = "optional" | "account" | "player" | "gm";

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    player: PlayerRow | undefined;
  }
}

export function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

export function tokenOf(request: FastifyRequest): string | undefined {
  return bearerOf(request) ?? request.cookies[COOKIE];
}

export function admit(player: PlayerRow | undefined, access: Exclude<Access, "optional">): PlayerRow {
  if (!player) throw new Problem(401, "not-signed-in", "Sign in first.");
  if (access !== "account" && player.suspended) throw new Problem(403, "suspended", "A GM has suspended you.");
  if (access === "gm" && !player.gm) throw new Problem(403, "not-gm", "Only a GM can do that.");
  return player;
}

export function callerOf(request: FastifyRequest): PlayerRow {
  return admit(request.player, "account");
}

export function actorOf(request: FastifyRequest): Actor {
  const { id, gm } = callerOf(request);
  return { id, gm: gm === 1 };
}

export function cookieOptions(request: FastifyRequest, services: Services): CookieSerializeOptions {
  // A Secure cookie would be dropped on a plain-HTTP network.
  return { path: "/", httpOnly: true, sameSite: "lax", secure: originOf(request, services).startsWith("https:") };
}

export function setSessionCookie(reply: FastifyReply, services: Services, token: string | null): void {
  const options = cookieOptions(reply.request, services);
  if (token === null) reply.clearCookie(COOKIE, options);
  else reply.setCookie(COOKIE, token, { ...options, maxAge: COOKIE_SECONDS });
}

/** Each route states its `access`, and is checked before its body is read. */
export async function guardAccess(app: App, { store }: Services): Promise<void> {
  await app.register(cookie);
  app.decorateRequest("player", undefined);
  app.addHook("onRequest", async (request) => {
    const { access } = request.routeOptions.config;
    if (!access) return;
    const token = tokenOf(request);
    request.player = token ? await findSessionPlayer(store.db, token) : undefined;
    if (access !== "optional") admit(request.player, access);
  });
}

// Where a caller's secret travels: in a script's bearer token, or in one of a browser's cookies.

import type { FastifyReply, FastifyRequest } from "fastify";
import { DAY_SECONDS } from "../../core/durations.ts";
import { isLoopback } from "../../core/hosts.ts";
import { message } from "../../core/message.ts";
import { Problem } from "../base/problems.ts";
import type { Services } from "../services.ts";
import { publicUrlOf } from "./base-path.ts";

/** The longest that browsers keep a cookie. Each visit renews it. */
const COOKIE_SECONDS = 400 * DAY_SECONDS;

const COOKIES = {
  session: { name: "brink", path: "" },
  /** Opens all of a teacher's classes. */
  teachersKey: { name: "brink-teacher-key", path: "/api/classes" },
  /** The key that will replace it. It is set in advance, so the browser has it even if the replacing answer is lost. */
  nextKey: { name: "brink-next-key", path: "/api/classes" },
  /** Opens one class to its teacher. Only the first release set it as a cookie. */
  classToken: { name: "brink-teacher", path: "/api/classes" },
  /** A pupil's token or card in one class, with a suffix on its name. Earlier releases joined all in one, by dots. */
  pupil: { name: "brink-pupil", path: "/api/classes" },
  /** No secret: the id of the class that the device last joined. */
  lastClass: { name: "brink-last-class", path: "/api/classes" },
} as const;

type Cookie = keyof typeof COOKIES;

const SESSION = /^brink(?:-as([a-z0-9]{1,24}))?$/;

/** Each person on a shared device has a session cookie of their own, which the query names. The first has no name. */
function nameOf(request: FastifyRequest, cookie: Cookie): string {
  const { name } = COOKIES[cookie];
  // From the address, since a route's schema drops the fields that it does not have.
  const person = cookie === "session" && new URLSearchParams(request.url.split("?")[1]).get("as");
  if (!person) return name;
  if (!SESSION.test(`${name}-as${person}`)) throw new Problem(400, "bad-person");
  return `${name}-as${person}`;
}

/** Every session that the browser holds, by the `as` that names it. */
export function sessionCookiesIn(request: FastifyRequest): [as: string, token: string][] {
  return Object.entries(request.cookies).flatMap(([name, token]) => {
    const match = SESSION.exec(name);
    return match && token ? [[match[1] ?? "", token]] : [];
  });
}

export function cookieIn(request: FastifyRequest, cookie: Cookie): string {
  return request.cookies[nameOf(request, cookie)] ?? "";
}

function bearerIn(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

/** A bearer token stands in for whichever cookie the route reads. Empty if there is neither. */
export function credentialIn(request: FastifyRequest, cookie: Cookie): string {
  return bearerIn(request) ?? cookieIn(request, cookie);
}

/** The same for a cookie that a browser has several of, oldest first, each with the suffix of its name. */
export function credentialsIn(request: FastifyRequest, cookie: Cookie): [suffix: string, value: string][] {
  const bearer = bearerIn(request);
  if (bearer) return [["", bearer]];
  const pattern = new RegExp(`^${COOKIES[cookie].name}(-\\w+|)$`);
  return Object.entries(request.cookies).flatMap(([name, value = ""]) => {
    const suffix = pattern.exec(name)?.[1];
    return suffix === undefined ? [] : [[suffix, value]];
  });
}

/** The site's cookies are Secure, and the page that asks would drop them. Browsers trust their own computer. */
export function isInsecurePage(request: FastifyRequest, services: Services): boolean {
  const page = URL.parse(request.headers.origin ?? "");
  return (
    publicUrlOf(request, services).startsWith("https:") && page?.protocol === "http:" && !isLoopback(page.hostname)
  );
}

/** Comes before a new secret is issued, since whatever it opens would be lost with it. */
export function refuseInsecurePage(request: FastifyRequest, services: Services): void {
  if (isInsecurePage(request, services))
    throw new Problem(403, "needs-https", message("needs-https", { url: publicUrlOf(request, services) }));
}

/** Null clears it. With `classId`, the browser sends it to that class's routes only. */
export function setCookie(
  reply: FastifyReply,
  services: Services,
  cookie: Cookie,
  value: string | null,
  classId?: string,
  suffix = "",
): void {
  const { path } = COOKIES[cookie];
  // An insecure page is given a pupil's cookie only to take a token out of it.
  const takesAway = value === null || (cookie === "pupil" && isInsecurePage(reply.request, services));
  reply.setCookie(nameOf(reply.request, cookie) + suffix, value ?? "", {
    path: `${services.basePath}${path}${classId ? `/${classId}` : ""}` || "/",
    maxAge: value ? COOKIE_SECONDS : 0,
    httpOnly: true,
    sameSite: "lax",
    // A plain-HTTP network would drop a Secure cookie, even one that only takes a secret away.
    secure: !takesAway && publicUrlOf(reply.request, services).startsWith("https:"),
  });
}

// Who a caller is in a class. Scripts send a bearer token, and browsers have cookies that go to these routes alone.
import type { FastifyReply, FastifyRequest } from "fastify";
import type { ClassState, Pupil } from "../../../classroom/state.ts";
import { hashToken } from "../../../store/ids.ts";
import { Problem } from "../../base/problems.ts";
import { bearerOf, COOKIE_SECONDS, cookieOptions } from "../../http/access.ts";
import type { Services } from "../../services.ts";
import type { Guard, LiveClass } from "../../streams/live-class.ts";

/**
 * The first release's `teacher` cookie, and `pupil`, are for one class each. A browser is given its `next-key` before
 * it can ask to replace its key, so that it holds the new one even if that answer is lost.
 */
type Cookie = "teacher" | "pupil" | "teacher-key" | "next-key" | "last-class";

export type ClassRequest = FastifyRequest<{ Params: { id: string } }>;

/** So that the cookie stays well under a browser's 4 kB. */
const PUPILS_ON_A_DEVICE = 60;

function tokenIn(request: FastifyRequest, cookie: Cookie): string {
  return bearerOf(request) ?? request.cookies[`brink-${cookie}`] ?? "";
}

export function teachersKeysIn(request: FastifyRequest): string[] {
  return [...new Set([tokenIn(request, "teacher-key"), tokenIn(request, "next-key")])];
}

/** An empty value clears it. */
export function setCookie(
  reply: FastifyReply,
  services: Services,
  cookie: Cookie,
  value: string,
  classId?: string,
): void {
  reply.setCookie(`brink-${cookie}`, value, {
    ...cookieOptions(reply.request, services),
    path: `${services.basePath}/api/classes${classId ? `/${classId}` : ""}`,
    maxAge: value ? COOKIE_SECONDS : 0,
  });
}

export function teachersGuard(request: FastifyRequest): Guard {
  const [own, hers] = [hashToken(tokenIn(request, "teacher")), teachersKeysIn(request).map(hashToken)];
  return (_, row) =>
    own === row.teacher_key || hers.includes(row.owner_key ?? "") ? undefined : new Problem(403, "not-teacher");
}

export async function asTeacher(
  { classes }: Services,
  request: ClassRequest,
): Promise<{ live: LiveClass; guard: Guard }> {
  const guard = teachersGuard(request);
  const live = await classes.open(request.params.id);
  const refusal = guard(live.state, live.row);
  if (refusal) throw refusal;
  return { live, guard };
}

/** A pupil whose token a device holds. */
export interface Held {
  readonly pupil: Pupil;
  readonly token: string;
}

/** The device's tokens, the one in use first. One that has been replaced or erased leaves a gap. */
export function heldBy(request: FastifyRequest, { pupils }: ClassState): (Held | undefined)[] {
  return tokenIn(request, "pupil")
    .split(".", PUPILS_ON_A_DEVICE)
    .map((token) => {
      const key = hashToken(token);
      const pupil = pupils.find((each) => each.key === key || each.card === token);
      return pupil && { pupil, token };
    });
}

/** Puts `first` in use, ahead of the others. With none, nobody is in use. */
export function keepPupils(
  reply: FastifyReply,
  services: Services,
  live: LiveClass,
  first: Held | null,
  others = heldBy(reply.request, live.state),
): void {
  const rest = others.flatMap((held) => (held && held.pupil.id !== first?.pupil.id ? held.token : []));
  const tokens = [first?.token ?? "", ...rest].slice(0, PUPILS_ON_A_DEVICE);
  setCookie(reply, services, "pupil", tokens.join("."), live.row.id);
  setCookie(reply, services, "last-class", live.row.id);
}

/** Every tab shares one cookie, so a page names the pupil whom it shows. */
export function pupilIn(request: FastifyRequest, live: LiveClass, shown?: number): Held & { guard: Guard } {
  const all = heldBy(request, live.state);
  const held = shown === undefined ? all[0] : all.find((each) => each?.pupil.id === shown);
  if (!held) throw new Problem(401, "not-joined");
  const key = hashToken(held.token);
  const guard: Guard = ({ pupils }) => {
    const pupil = pupils[held.pupil.id];
    if (pupil?.key !== key && pupil?.card !== held.token) return new Problem(401, "not-joined");
    return pupil.removed ? new Problem(403, "removed") : undefined;
  };
  const refusal = guard(live.state, live.row);
  if (refusal) throw refusal;
  return { ...held, guard };
}

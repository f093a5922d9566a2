// Who is calling in a class. Pupils and teachers have no accounts, only tokens that the class knows.
import type { FastifyReply, FastifyRequest } from "fastify";
import type { ClassState, Pupil } from "../../classroom/state.ts";
import { hashToken } from "../../store/ids.ts";
import { Problem } from "../base/problems.ts";
import type { Services } from "../services.ts";
import type { ClassCaller, LiveClass } from "../streams/live-class.ts";
import { credentialIn, setCookie } from "./credentials.ts";

/** Keeps the cookie well under a browser's limit of 4 kB. */
const PUPILS_ON_A_DEVICE = 60;

/** A pupil, with the token or card that the device has for them. */
interface SignedIn {
  readonly pupil: Pupil;
  readonly token: string;
}

export interface TeacherCaller extends ClassCaller {
  readonly kind: "teacher";
}

export interface PupilCaller extends ClassCaller, SignedIn {
  readonly kind: "pupil";
}

/** A device, which may have no pupil signed in. Removed pupils are included. */
export interface VisitorCaller extends ClassCaller {
  readonly kind: "visitor";
  /** The pupil whom the request names, or else the one in use. */
  readonly me: Pupil | undefined;
  readonly others: readonly Pupil[];
}

/** A browser's current key, and the one that is to replace it. */
export function teachersKeysIn(request: FastifyRequest): string[] {
  return [...new Set([credentialIn(request, "teachersKey"), credentialIn(request, "nextKey")])];
}

export function teacherIn(request: FastifyRequest, live: LiveClass): TeacherCaller {
  const [token, keys] = [hashToken(credentialIn(request, "classToken")), teachersKeysIn(request).map(hashToken)];
  return {
    kind: "teacher",
    live,
    refusal: (_, row) =>
      token === row.teacher_key || keys.includes(row.owner_key ?? "") ? undefined : new Problem(403, "not-teacher"),
  };
}

function pupilWith(token: string, { pupils }: ClassState): Pupil | undefined {
  const key = hashToken(token);
  return pupils.find((pupil) => pupil.key === key || pupil.card === token);
}

/** Tabs share the device's cookie, so a request may name its pupil. Tokens that no longer work are left out. */
function deviceOf(request: FastifyRequest, state: ClassState, id?: number): { me?: SignedIn; others: SignedIn[] } {
  const tokens = credentialIn(request, "pupils").split(".", PUPILS_ON_A_DEVICE);
  const all = tokens.flatMap((token) => {
    const pupil = pupilWith(token, state);
    return pupil ? { pupil, token } : [];
  });
  const me = all.find(({ pupil, token }) => (id === undefined ? token === tokens[0] : pupil.id === id));
  return { me, others: all.filter(({ pupil }) => pupil !== me?.pupil) };
}

export function pupilIn(request: FastifyRequest, live: LiveClass, id?: number): PupilCaller | undefined {
  const { me } = deviceOf(request, live.state, id);
  function refusal(state: ClassState): Problem | undefined {
    const pupil = me && pupilWith(me.token, state);
    if (!pupil) return new Problem(401, "not-joined");
    return pupil.removed ? new Problem(403, "removed") : undefined;
  }
  return me && { kind: "pupil", live, refusal, ...me };
}

export function visitorIn(request: FastifyRequest, live: LiveClass, id?: number): VisitorCaller {
  const { me, others } = deviceOf(request, live.state, id);
  return { kind: "visitor", live, refusal: () => undefined, me: me?.pupil, others: others.map(({ pupil }) => pupil) };
}

/** Renews the device's cookies. `use` becomes its pupil in use; `forget` takes one off it, and leaves none in use. */
export function rememberPupils(
  reply: FastifyReply,
  services: Services,
  { row, state }: LiveClass,
  { use, forget }: { use?: string; forget?: number } = {},
): void {
  const { me, others } = deviceOf(reply.request, state);
  const first = use ?? (me && forget === undefined ? me.token : "");
  const leftOut = forget ?? pupilWith(first, state)?.id;
  const rest = [me, ...others].flatMap((each) => (each && each.pupil.id !== leftOut ? each.token : []));
  const tokens = [first, ...rest].slice(0, PUPILS_ON_A_DEVICE);
  setCookie(reply, services, "pupils", tokens.join("."), row.id);
  setCookie(reply, services, "lastClass", row.id);
}

// Who is calling in a class. Pupils and teachers have no accounts, only tokens that the class knows.
import type { FastifyReply, FastifyRequest } from "fastify";
import type { ClassState, Pupil } from "../../classroom/state.ts";
import { hashToken } from "../../store/ids.ts";
import type { ClassRow } from "../../store/schema.ts";
import { Problem } from "../base/problems.ts";
import { addressOf } from "../base/requests.ts";
import type { Services } from "../services.ts";
import type { ClassCaller, LiveClass } from "../streams/live-class.ts";
import { credentialIn, credentialsIn, isInsecurePage, setCookie } from "./credentials.ts";

/** Keeps a class's cookies to about 4 kB, and a third of the number that a browser keeps for a site. */
const PUPILS_ON_A_DEVICE = 60;

/** A pupil, with the token or card that the device has for them. */
interface SignedIn {
  readonly pupil: Pupil;
  readonly token: string;
}

export interface TeacherCaller extends ClassCaller {
  readonly kind: "teacher";
  /** The same caller, for what a colleague may not do. */
  readonly asOwner: ClassCaller;
}

export interface PupilCaller extends ClassCaller, SignedIn {
  readonly kind: "pupil";
}

/** A device, which may have no pupil signed in. Removed pupils are included. */
export interface VisitorCaller extends ClassCaller {
  readonly kind: "visitor";
  /** The pupil whom the request names, or else the device's only one. */
  readonly me: Pupil | undefined;
  /** All of them, in order of joining. */
  readonly held: readonly Pupil[];
}

/** A browser's current key, and the one that is to replace it. */
export function teachersKeysIn(request: FastifyRequest): string[] {
  return [...new Set([credentialIn(request, "teachersKey"), credentialIn(request, "nextKey")])];
}

export function teacherIn(request: FastifyRequest, live: LiveClass): TeacherCaller {
  const [token, keys] = [hashToken(credentialIn(request, "classToken")), teachersKeysIn(request).map(hashToken)];
  const address = addressOf(request);
  const isOwner = (row: ClassRow): boolean => token === row.teacher_key || keys.includes(row.owner_key ?? "");
  const refusal: ClassCaller["refusal"] = (_, row) =>
    isOwner(row) || row.colleague_keys.split(" ").some((key) => keys.includes(key))
      ? undefined
      : new Problem(403, "not-teacher");
  const asOwner: ClassCaller = {
    live,
    address,
    refusal: (state, row) => (isOwner(row) ? undefined : (refusal(state, row) ?? new Problem(403, "not-owner"))),
  };
  return { kind: "teacher", live, address, refusal, asOwner };
}

function pupilWith(token: string, { pupils }: ClassState): Pupil | undefined {
  const key = hashToken(token);
  return pupils.find((pupil) => pupil.key === key || pupil.card === token);
}

/** Oldest first, whether or not they still work. */
function tokensIn(request: FastifyRequest): string[] {
  const tokens = credentialsIn(request, "pupil").flatMap(([, value]) => value.split(".").reverse());
  return [...new Set(tokens.filter(Boolean))].slice(-PUPILS_ON_A_DEVICE);
}

function signedIn(tokens: readonly string[], state: ClassState): SignedIn[] {
  return tokens.flatMap((token) => {
    const pupil = pupilWith(token, state);
    return pupil ? { pupil, token } : [];
  });
}

/** Tabs share their cookies, so a request from a device with several pupils is for nobody unless it names one. */
function isAmbiguous(request: FastifyRequest, id: number | undefined): boolean {
  // A token that no longer works counts too, or its pupil's requests would pass to the one who is left.
  return id === undefined && tokensIn(request).length > 1;
}

export function refuseIfAmbiguous(request: FastifyRequest, id: number | undefined): void {
  if (isAmbiguous(request, id)) throw new Problem(400, "pupil-needed");
}

function deviceOf(request: FastifyRequest, state: ClassState, id?: number): { me?: SignedIn; all: SignedIn[] } {
  const all = signedIn(tokensIn(request), state);
  return { all, me: isAmbiguous(request, id) ? undefined : all.find(({ pupil }) => pupil.id === (id ?? pupil.id)) };
}

export function pupilIn(request: FastifyRequest, live: LiveClass, id?: number): PupilCaller | undefined {
  refuseIfAmbiguous(request, id);
  const { me } = deviceOf(request, live.state, id);
  function refusal(state: ClassState): Problem | undefined {
    const pupil = me && pupilWith(me.token, state);
    if (!pupil) return new Problem(401, "not-joined");
    return pupil.removed ? new Problem(403, "removed") : undefined;
  }
  return me && { kind: "pupil", live, address: addressOf(request), refusal, ...me };
}

export function visitorIn(request: FastifyRequest, live: LiveClass, id?: number): VisitorCaller {
  const { me, all } = deviceOf(request, live.state, id);
  const held = live.state.pupils.filter((each) => all.some(({ pupil }) => pupil === each));
  return { kind: "visitor", live, address: addressOf(request), refusal: () => undefined, me: me?.pupil, held };
}

/**
 * Gives the device a pupil's token, or with null takes it away. Each token has a cookie of its own, so that two tabs
 * that sign in at once cannot overwrite each other. Another cookie is touched only to drop a token from it: this
 * pupil's earlier one, one that no longer works, or the oldest of too many.
 */
export function rememberPupil(
  reply: FastifyReply,
  services: Services,
  { row, state }: LiveClass,
  id: number,
  token: string | null,
): void {
  // It would lose the cookie that it has, and not keep the one that takes its place.
  if (token && isInsecurePage(reply.request, services)) return;
  const others = signedIn(tokensIn(reply.request), state).filter(({ pupil }) => pupil.id !== id);
  const kept = new Set([token, ...others.slice(1 - PUPILS_ON_A_DEVICE).map((each) => each.token)]);
  for (const [suffix, value] of credentialsIn(reply.request, "pupil")) {
    const rest = value
      .split(".")
      .filter((each) => kept.has(each))
      .join(".");
    if (rest !== value) setCookie(reply, services, "pupil", rest || null, row.id, suffix);
  }
  if (token) setCookie(reply, services, "pupil", token, row.id, `-${hashToken(token).slice(0, 8)}`);
  setCookie(reply, services, "lastClass", row.id);
}

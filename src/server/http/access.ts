// Works out who is calling from a route's `access`, and refuses those whom the route is not for.
import cookie from "@fastify/cookie";
import type { FastifyRequest } from "fastify";
import { PLAYER_HEADER } from "../../api/live.ts";
import type { Access } from "../../api/routes.ts";
import { hashToken } from "../../store/ids.ts";
import { findSessions } from "../../store/sessions.ts";
import { batched } from "../base/coalesce.ts";
import { Problem } from "../base/problems.ts";
import type { App, Services } from "../services.ts";
import {
  type PupilCaller,
  pupilIn,
  type TeacherCaller,
  teacherIn,
  teachersKeysIn,
  type VisitorCaller,
  visitorIn,
} from "./class-callers.ts";
import { credentialIn } from "./credentials.ts";
import { admit, type PlayerAccess, PlayerCaller } from "./player-caller.ts";

/** The caller that a route of each access is given. */
export interface Callers {
  optional: PlayerCaller | undefined;
  account: PlayerCaller;
  player: PlayerCaller;
  gm: PlayerCaller;
  teacher: TeacherCaller;
  pupil: PupilCaller;
  visitor: VisitorCaller;
  /** The keys that they offer. Each route looks them up in the statement that uses them. */
  keyholder: { readonly kind: "keyholder"; readonly keys: readonly string[] };
}

type Caller = Callers[Access];

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
    checkedOnWrite?: true;
  }
  interface FastifyRequest {
    caller: Caller;
  }
}

/** A caller is checked here, and again in the transaction that stores their act. */
export async function guardAccess(app: App, { store, classes }: Services): Promise<void> {
  await app.register(cookie);
  app.decorateRequest("caller", undefined);
  const findSession = batched((hashes) => findSessions(store.db, hashes));

  async function playerOf(request: FastifyRequest, access: PlayerAccess): Promise<Caller> {
    const token = credentialIn(request, "session");
    const session = token ? await findSession(hashToken(token)) : undefined;
    if (access === "optional") return session && new PlayerCaller(store, session, access);
    // Tabs share one cookie, so a page says which player it is showing.
    const shown = request.headers[PLAYER_HEADER];
    if (session && shown !== undefined && shown !== session.id) throw new Problem(409, "other-player");
    return new PlayerCaller(store, admit(session, access), access);
  }

  async function memberOf(request: FastifyRequest, access: "teacher" | "pupil" | "visitor"): Promise<Caller> {
    const live = await classes.open((request.params as { id: string }).id);
    const { pupil } = (request.body ?? request.query) as { pupil?: number };
    const find = { teacher: teacherIn, pupil: pupilIn, visitor: visitorIn }[access];
    // The copy in memory may admit a caller whom the write will check anyway. Only the database refuses one.
    const known = request.routeOptions.config.checkedOnWrite && !live.inDoubt && find(request, live, pupil);
    if (known && !known.refusal(live.state, live.row)) return known;
    await live.read();
    const caller = find(request, live, pupil);
    const refusal = caller ? caller.refusal(live.state, live.row) : new Problem(401, "not-joined");
    if (refusal) throw refusal;
    return caller;
  }

  async function identify(request: FastifyRequest, access: Access): Promise<void> {
    if (access === "keyholder") request.caller = { kind: access, keys: teachersKeysIn(request) };
    else request.caller = await (isInClass(access) ? memberOf(request, access) : playerOf(request, access));
  }

  // Rate limits count by player, so a player is found first. A class is read last, for a valid request within them.
  app.addHook("onRoute", (route) => {
    const access = route.config?.access;
    if (!access) return;
    const stage = isInClass(access) ? "preHandler" : "onRequest";
    route[stage] = [route[stage] ?? [], (request: FastifyRequest) => identify(request, access)].flat();
  });
}

function isInClass(access: Access): access is "teacher" | "pupil" | "visitor" {
  return access === "teacher" || access === "pupil" || access === "visitor";
}

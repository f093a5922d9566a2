// A teacher's key: what it opens, how she comes by one, and who may start a class.
import type { FastifyRequest } from "fastify";
import { ROUTES } from "../../../api/routes.ts";
import type { Recovery } from "../../../api/term.ts";
import { message } from "../../../core/message.ts";
import { isoTime } from "../../../records/make.ts";
import { findClass, lockClass } from "../../../store/classes.ts";
import { admitColleague, findColleague } from "../../../store/colleagues.ts";
import { hashToken, newToken, tokenFor } from "../../../store/ids.ts";
import { findRecovery, recoveriesOf, useRecovery } from "../../../store/key-recoveries.ts";
import type { Db, RecoveryRow } from "../../../store/schema.ts";
import { isOn, siteKind } from "../../../store/settings.ts";
import type { Notify } from "../../../store/store.ts";
import { acceptInvitation, invitedAs } from "../../../store/teacher-invitations.ts";
import { addTeacher, classesOf, renewTeacher, replaceTeachersKey } from "../../../store/teachers.ts";
import { Problem } from "../../base/problems.ts";
import { teachersKeysIn } from "../../http/class-callers.ts";
import { cookieIn, refuseInsecurePage, setCookie } from "../../http/credentials.ts";
import { sessionIn } from "../../http/player-caller.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { classFacts } from "./lessons.ts";

async function firstKnown(transaction: Db, keys: readonly string[], now: number): Promise<string | undefined> {
  for (const key of keys) if (await renewTeacher(transaction, hashToken(key), now)) return key;
  return undefined;
}

/** The first of these keys that is known, or else a new teacher's. */
export async function keyFor(
  transaction: Db,
  offered: readonly string[],
  now: number,
  idempotencyKey?: string,
): Promise<string> {
  const first = tokenFor(idempotencyKey, "teacher");
  const known = await firstKnown(transaction, [...offered, first], now);
  if (!known) await addTeacher(transaction, hashToken(first), now);
  return known ?? first;
}

/** Why this caller cannot start a class on this site, if they cannot. */
export async function refusalToStart(db: Db, request: FastifyRequest): Promise<Problem | undefined> {
  const kind = await siteKind(db);
  if (kind === "community") return new Problem(403, "no-new-classes");
  if (kind === "open" && !(await isOn(db, "invitationOnly"))) return undefined;
  if (await invitedAs(db, teachersKeysIn(request).map(hashToken))) return undefined;
  const session = await sessionIn(db, request);
  // At a school, any child can have an account.
  const isTrusted = kind === "school" ? session?.gm === 1 : session?.suspended === 0;
  return isTrusted ? undefined : new Problem(403, "not-invited");
}

function recoveryOf(row: RecoveryRow, keys: readonly string[], now: number): Recovery {
  const unused = row.expires_at > now ? "waiting" : "ended";
  const used = keys.includes(row.key_hash) ? "used" : "shut-out";
  return { status: row.used_at === null ? unused : used, at: isoTime(row.used_at ?? row.issued_at) };
}

export function teachersKeyRoutes(app: App, services: Services): void {
  const { store, now } = services;

  serve(app, ROUTES.listMyClasses, {}, async (request) => {
    const last = cookieIn(request, "lastClass");
    const keys = request.caller.keys.map(hashToken);
    return {
      classes: (await classesOf(store.db, keys, now())).map((row) => ({
        ...classFacts(row),
        isOwner: keys.includes(row.owner_key ?? ""),
      })),
      joined: (/^\w+$/.test(last) && (await findClass(store.db, "id", last, now()))) || null,
      mayStart: !(await refusalToStart(store.db, request)),
      invitedAs: (await invitedAs(store.db, keys)) ?? null,
      recoveries: (await recoveriesOf(store.db, keys)).map((row) => recoveryOf(row, keys, now())),
    };
  });

  /** Undefined unless the code is a colleague's. */
  async function letIn(transaction: Db, notify: Notify, code: string, key: string): Promise<boolean | undefined> {
    const colleague = await findColleague(transaction, code);
    const row = colleague && (await lockClass(transaction, colleague.class_id, now()));
    if (!row) return undefined;
    // An owner who tries her link out must not spend it.
    if (row.owner_key === key) throw new Problem(409, "own-class");
    return admitColleague(transaction, colleague, key, now(), notify);
  }

  /** A link of any kind joins the key that the browser has, or a new one. */
  async function accept(
    transaction: Db,
    notify: Notify,
    offered: readonly string[],
    { code, attempt }: { code: string; attempt?: string | undefined },
  ): Promise<string> {
    const recovery = await findRecovery(transaction, code);
    // A lost key always ends, even if it has turned up here.
    const lost = recovery?.used_at === null ? recovery.key_hash : undefined;
    const others = offered.filter((key) => hashToken(key) !== lost);
    const key = await keyFor(transaction, others, now(), attempt);
    const works = recovery
      ? await useRecovery(transaction, code, hashToken(key), now(), notify)
      : ((await letIn(transaction, notify, code, hashToken(key))) ??
        (await acceptInvitation(transaction, code, hashToken(key), now())));
    if (!works) throw new Problem(404, "link-used");
    return key;
  }

  serve(app, ROUTES.handleKey, {}, async (request, reply) => {
    const { body } = request;
    if (body.act !== "show" && body.act !== "forget") refuseInsecurePage(request, services);
    const offered = body.act === "use" ? [body.key] : request.caller.keys;
    const key = await store.write(async (transaction, notify) => {
      if (body.act === "forget") return null;
      if (body.act === "accept") return accept(transaction, notify, offered, body);
      const held = await firstKnown(transaction, offered, now());
      if (!held) {
        const wasMoved = (await recoveriesOf(transaction, offered.map(hashToken))).length > 0;
        throw new Problem(403, "not-teacher", wasMoved ? message("class.key-moved") : message("class.no-key"));
      }
      const fresh = offered[1] || newToken();
      if (body.act !== "replace" || held === fresh) return held;
      await replaceTeachersKey(transaction, hashToken(held), hashToken(fresh), notify);
      return fresh;
    });
    setCookie(reply, services, "teachersKey", key);
    setCookie(reply, services, "nextKey", body.act === "show" || body.act === "replace" ? newToken() : null);
    return { key };
  });
}

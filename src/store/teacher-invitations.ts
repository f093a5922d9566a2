// Teachers whom the host has invited. An invitation is a link until it is used, and then belongs to a teacher's key.

import { DAY_MS } from "../core/days.ts";
import { TEACHER_INVITATION_DAYS } from "../people/lifetimes.ts";
import { foldText } from "../people/text.ts";
import { lockGms, logAct } from "./gms.ts";
import { hashToken, newId, newToken } from "./ids.ts";
import type { Db, InvitationRow } from "./schema.ts";

export const MAX_INVITED_TEACHERS = 500;

export function listInvitations(db: Db): Promise<InvitationRow[]> {
  return db.selectFrom("teacher_invitations").selectAll().orderBy("id", "desc").limit(MAX_INVITED_TEACHERS).execute();
}

/**
 * The path of a link that works once, or undefined if there are too many. It ends an unused one of the same name, so a
 * retry leaves no second. `by` is null for the operator.
 */
export async function inviteTeacher(
  transaction: Db,
  name: string,
  by: string | null,
  now: number,
): Promise<string | undefined> {
  await lockGms(transaction);
  const all = await listInvitations(transaction);
  const earlier = all.find((row) => row.key_hash === null && foldText(row.name) === foldText(name));
  if (earlier)
    await transaction
      .deleteFrom("teacher_invitations")
      .where("id", "=", earlier.id)
      .where("key_hash", "is", null)
      .execute();
  else if (all.length >= MAX_INVITED_TEACHERS) return undefined;
  const code = newToken();
  const expires_at = now + TEACHER_INVITATION_DAYS * DAY_MS;
  await transaction
    .insertInto("teacher_invitations")
    .values({ id: newId(), name, code_hash: hashToken(code), issued_by: by, expires_at, key_hash: null })
    .execute();
  await logAct(transaction, { at: now, gm_id: by, act: "invited-teacher", reason: "" });
  return `/classroom/key?invitation#${code}`;
}

/** Her classes go on. False if there is no such invitation. */
export async function withdrawInvitation(
  transaction: Db,
  id: string,
  by: string | null,
  now: number,
): Promise<boolean> {
  await lockGms(transaction);
  const all = await listInvitations(transaction);
  const meant = all.find((row) => row.id === id);
  if (!meant) return false;
  // She may have been invited twice.
  const hers = all.filter((row) => row === meant || (row.key_hash !== null && row.key_hash === meant.key_hash));
  await transaction
    .deleteFrom("teacher_invitations")
    .where(
      "id",
      "in",
      hers.map((row) => row.id),
    )
    .execute();
  await logAct(transaction, { at: now, gm_id: by, act: "withdrew-teacher", reason: "" });
  return true;
}

/** False unless the link is unused, or was used by this same key. */
export async function acceptInvitation(transaction: Db, code: string, key: string, now: number): Promise<boolean> {
  const accepted = transaction
    .updateTable("teacher_invitations")
    .set({ key_hash: key })
    .where("code_hash", "=", hashToken(code))
    .where((eb) => eb.or([eb("key_hash", "is", null).and("expires_at", ">", now), eb("key_hash", "=", key)]));
  return (await accepted.returning("id").execute()).length > 0;
}

/** The name under which one of these keys was invited. */
export async function invitedAs(db: Db, keys: readonly string[]): Promise<string | undefined> {
  const hers = db.selectFrom("teacher_invitations").select("name").where("key_hash", "in", keys);
  return (await hers.limit(1).executeTakeFirst())?.name;
}

// A site's classes as its host has them: never their codes or ids, which would let one join as a pupil.
import { deleteClass } from "./class-deletion.ts";
import { lockClass } from "./classes.ts";
import { logAct } from "./gms.ts";
import { issueRecovery } from "./key-recoveries.ts";
import type { ClassRow, Db } from "./schema.ts";
import type { Notify } from "./store.ts";

/** Of an id's 18 characters. The rest are 30 random bits. */
const REFERENCE_LENGTH = 12;

export type ClassOrder = "date" | "size";

export interface HostedClass
  extends Pick<ClassRow, "name" | "size" | "stored" | "created_at" | "expires_at" | "last_day"> {
  readonly reference: string;
  /** The name under which its teacher was invited. */
  readonly teacher: string | null;
}

export interface HostsAct {
  readonly reference: string;
  /** Null for the operator. */
  readonly by: string | null;
  readonly reason: string;
  readonly at: number;
}

/** The newest or the largest first. */
export async function hostedClasses(
  db: Db,
  order: ClassOrder,
  now: number,
  limit: number,
  offset = 0,
): Promise<HostedClass[]> {
  const rows = await db
    .selectFrom("classes")
    .select(["id", "name", "size", "stored", "created_at", "expires_at", "last_day"])
    .select((eb) =>
      eb
        .selectFrom("teacher_invitations as invitation")
        .select("invitation.name")
        .whereRef("invitation.key_hash", "=", "classes.owner_key")
        .limit(1)
        .as("teacher"),
    )
    .where("expires_at", ">", now)
    .orderBy(order === "size" ? "stored" : "created_at", "desc")
    .orderBy("size", "desc")
    .orderBy("id", "desc")
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(({ id, ...row }) => ({ ...row, reference: id.slice(0, REFERENCE_LENGTH) }));
}

async function lockReferred(transaction: Db, { reference, at }: HostsAct): Promise<ClassRow | undefined> {
  if (reference.length !== REFERENCE_LENGTH || /[^a-z0-9]/.test(reference)) return undefined;
  const row = await transaction
    .selectFrom("classes")
    .select("id")
    .where("id", ">", reference)
    .where("id", "<", `${reference}~`)
    .executeTakeFirst();
  return row && lockClass(transaction, row.id, at);
}

/** Undefined if there is no such class. */
export async function deleteAsHost(transaction: Db, act: HostsAct, notify: Notify): Promise<ClassRow | undefined> {
  const row = await lockReferred(transaction, act);
  if (!row) return undefined;
  await deleteClass(transaction, row.id, notify);
  await logAct(transaction, { at: act.at, gm_id: act.by, act: "deleted-class", reason: act.reason });
  return row;
}

/** The path of a link for its teacher, or undefined if there is no such class. */
export async function recoverAsHost(transaction: Db, act: HostsAct): Promise<string | undefined> {
  const row = await lockReferred(transaction, act);
  if (!row) return undefined;
  await logAct(transaction, { at: act.at, gm_id: act.by, act: "recovered-key", reason: act.reason });
  return issueRecovery(transaction, row, act.by, act.at);
}

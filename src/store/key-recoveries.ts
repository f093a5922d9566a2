// A way back in for a teacher who has lost her key. Its record stays with her key, and with the one that was lost.

import { DAY_MS } from "../core/days.ts";
import { RECOVERY_LINK_DAYS } from "../people/lifetimes.ts";
import { updateClass } from "./classes.ts";
import { hashToken, newId, newToken } from "./ids.ts";
import type { ClassRow, Db, RecoveryRow } from "./schema.ts";
import type { Notify } from "./store.ts";
import { addTeacher, mergeTeachers } from "./teachers.ts";

const MAX_SHOWN = 10;

/** The path of a link that works once, and ends any earlier one for her. `by` is null for the operator. */
export async function issueRecovery(transaction: Db, row: ClassRow, by: string | null, now: number): Promise<string> {
  const key = row.owner_key ?? row.teacher_key;
  // A class of the first release has only its own token, which becomes its teacher's key.
  if (row.owner_key === null) {
    await addTeacher(transaction, key, now);
    await updateClass(transaction, row.id, { owner_key: key });
  }
  await transaction.deleteFrom("key_recoveries").where("key_hash", "=", key).where("used_at", "is", null).execute();
  const code = newToken();
  await transaction
    .insertInto("key_recoveries")
    .values({
      id: newId(),
      code_hash: hashToken(code),
      issued_by: by,
      issued_at: now,
      expires_at: now + RECOVERY_LINK_DAYS * DAY_MS,
      key_hash: key,
    })
    .execute();
  return `/classroom/key?recovery#${code}`;
}

export function findRecovery(db: Db, code: string): Promise<RecoveryRow | undefined> {
  return db.selectFrom("key_recoveries").selectAll().where("code_hash", "=", hashToken(code)).executeTakeFirst();
}

/** Moves all that the lost key opened to `key`. False unless the link is unused, or was used by this same key. */
export async function useRecovery(
  transaction: Db,
  code: string,
  key: string,
  now: number,
  notify: Notify,
): Promise<boolean> {
  const used = await transaction
    .updateTable("key_recoveries")
    .set((row) => ({ used_at: now, lost_key_hash: row.ref("key_hash") }))
    .where("code_hash", "=", hashToken(code))
    .where("used_at", "is", null)
    .where("expires_at", ">", now)
    .returning("key_hash")
    .executeTakeFirst();
  if (used) {
    await mergeTeachers(transaction, used.key_hash, key, notify);
    return true;
  }
  const earlier = await findRecovery(transaction, code);
  return earlier?.used_at != null && earlier.key_hash === key;
}

/** The latest that concern these keys, newest first. */
export function recoveriesOf(db: Db, keys: readonly string[]): Promise<RecoveryRow[]> {
  return db
    .selectFrom("key_recoveries")
    .selectAll()
    .where((eb) => eb("key_hash", "in", keys).or("lost_key_hash", "in", keys))
    .orderBy("id", "desc")
    .limit(MAX_SHOWN)
    .execute();
}

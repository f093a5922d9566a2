// Teachers who are let into one class. Each is a link until it is used, and then belongs to the colleague's own key.
// Every change is made under the class's lock, and copied to its row, against which callers are checked.
import { COLLEAGUE_LINK_DAYS, MAX_COLLEAGUES } from "../classroom/colleagues.ts";
import { DAY_MS } from "../core/days.ts";
import { foldText } from "../people/text.ts";
import { updateClass } from "./classes.ts";
import { hashToken, newId, newToken } from "./ids.ts";
import type { ColleagueRow, Db } from "./schema.ts";
import type { Notify } from "./store.ts";

export function colleaguesOf(db: Db, classId: string): Promise<ColleagueRow[]> {
  return db.selectFrom("class_colleagues").selectAll().where("class_id", "=", classId).orderBy("id").execute();
}

export function findColleague(db: Db, code: string): Promise<ColleagueRow | undefined> {
  return db.selectFrom("class_colleagues").selectAll().where("code_hash", "=", hashToken(code)).executeTakeFirst();
}

async function copyKeys(transaction: Db, id: string, notify: Notify): Promise<void> {
  const keys = (await colleaguesOf(transaction, id)).flatMap(({ key_hash }) => key_hash ?? []);
  await updateClass(transaction, id, { colleague_keys: keys.join(" ") });
  notify({ kind: "class", id });
}

/** Ends their link too. It is no fault if they have gone already. */
export async function removeColleague(transaction: Db, classId: string, id: string, notify: Notify): Promise<void> {
  await transaction.deleteFrom("class_colleagues").where("class_id", "=", classId).where("id", "=", id).execute();
  await copyKeys(transaction, classId, notify);
}

/**
 * The code of a link that works once, or undefined if there are too many. It ends an unused one of the same name, so a
 * retry leaves no second.
 */
export async function inviteColleague(
  transaction: Db,
  classId: string,
  name: string,
  now: number,
): Promise<{ id: string; code: string } | undefined> {
  const all = await colleaguesOf(transaction, classId);
  const earlier = all.find((row) => row.key_hash === null && foldText(row.name) === foldText(name));
  if (earlier) await transaction.deleteFrom("class_colleagues").where("id", "=", earlier.id).execute();
  else if (all.length >= MAX_COLLEAGUES) return undefined;
  const [id, code, expires_at] = [newId(), newToken(), now + COLLEAGUE_LINK_DAYS * DAY_MS];
  await transaction
    .insertInto("class_colleagues")
    .values({ id, class_id: classId, name, code_hash: hashToken(code), expires_at, key_hash: null })
    .execute();
  return { id, code };
}

/** False unless the link is unused, or was used by this same key. */
export async function admitColleague(
  transaction: Db,
  { id, class_id }: ColleagueRow,
  key: string,
  now: number,
  notify: Notify,
): Promise<boolean> {
  const admitted = transaction
    .updateTable("class_colleagues")
    .set({ key_hash: key })
    .where("id", "=", id)
    .where((eb) => eb.or([eb("key_hash", "is", null).and("expires_at", ">", now), eb("key_hash", "=", key)]));
  if (!(await admitted.returning("id").executeTakeFirst())) return false;
  // A key is let in under one name, or putting it out would leave it in under another.
  const others = transaction.deleteFrom("class_colleagues").where("class_id", "=", class_id).where("id", "!=", id);
  await others.where("key_hash", "=", key).execute();
  await copyKeys(transaction, class_id, notify);
  return true;
}

/** Gives a key's places in other teachers' classes to `key`, or with null ends them. */
export async function moveColleague(transaction: Db, old: string, key: string | null, notify: Notify): Promise<void> {
  const places = transaction.selectFrom("class_colleagues").select("class_id").where("key_hash", "=", old);
  const locked = transaction.updateTable("classes").set((row) => ({ rules: row.ref("rules") }));
  const classes = await locked.where("id", "in", places).returning("id").execute();
  if (classes.length === 0) return;
  if (key)
    await transaction.updateTable("class_colleagues").set({ key_hash: key }).where("key_hash", "=", old).execute();
  else await transaction.deleteFrom("class_colleagues").where("key_hash", "=", old).execute();
  for (const { id } of classes) await copyKeys(transaction, id, notify);
}

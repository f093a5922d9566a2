// The one link that a GM posts for all members, and the requests of those who have come by it. Take `lockGms` to write.

import { DAY_MS } from "../core/days.ts";
import { JOIN_REQUEST_DAYS } from "../people/lifetimes.ts";
import { foldText } from "../people/text.ts";
import { hashToken } from "./ids.ts";
import type { Db, Schema } from "./schema.ts";

export type JoinLink = Schema["join_links"];
export type JoinRequest = Schema["join_requests"];

export function readJoinLink(db: Db, now: number): Promise<JoinLink | undefined> {
  return db.selectFrom("join_links").selectAll().where("expires_at", ">=", now).executeTakeFirst();
}

export async function replaceJoinLink(transaction: Db, link: JoinLink | null): Promise<void> {
  await transaction.deleteFrom("join_links").execute();
  if (link) await transaction.insertInto("join_links").values(link).execute();
}

async function changePlaces(transaction: Db, hash: string, change: number): Promise<void> {
  await transaction
    .updateTable("join_links")
    .set((row) => ({ places: row("places", "+", change) }))
    .where("code_hash", "=", hash)
    .execute();
}

export async function addJoinRequest(transaction: Db, request: Omit<JoinRequest, "name_fold">): Promise<void> {
  await transaction
    .insertInto("join_requests")
    .values({ ...request, name_fold: request.name && foldText(request.name) })
    .execute();
  await changePlaces(transaction, request.link_hash, -1);
}

export function findJoinRequest(db: Db, by: { code: string } | { id: string }): Promise<JoinRequest | undefined> {
  const all = db.selectFrom("join_requests").selectAll();
  return (
    "id" in by ? all.where("id", "=", by.id) : all.where("code_hash", "=", hashToken(by.code))
  ).executeTakeFirst();
}

export async function isCheckCodeTaken(db: Db, code: string): Promise<boolean> {
  return !!(await db.selectFrom("join_requests").select("id").where("check_code", "=", code).executeTakeFirst());
}

/** Those that have waited longest. */
export function listJoinRequests(db: Db, limit: number): Promise<JoinRequest[]> {
  return db.selectFrom("join_requests").selectAll().orderBy("id").limit(limit).execute();
}

/** For requests that come to nothing, whose places on the link are free again. */
export async function dropJoinRequests(
  transaction: Db,
  column: "id" | "player_id" | "name_fold" | "at",
  value: string | number,
): Promise<boolean> {
  const dropped = transaction.deleteFrom("join_requests").where(column, column === "at" ? "<" : "=", value);
  const rows = await dropped.returning("link_hash").execute();
  for (const { link_hash } of rows) await changePlaces(transaction, link_hash, 1);
  return rows.length > 0;
}

/** For when someone has taken a name that was free. True if there were any. */
export function dropRequestsForName(transaction: Db, name: string): Promise<boolean> {
  return dropJoinRequests(transaction, "name_fold", foldText(name));
}

/** Whoever had asked for the name of a member who has just been imported or renamed is now asking to be that member. */
export async function redirectJoinRequests(
  transaction: Db,
  imported: ReadonlyMap<string | null, string>,
): Promise<void> {
  const folds = [...imported.keys()].filter((fold) => fold !== null);
  if (folds.length === 0) return;
  const asked = transaction.selectFrom("join_requests").select(["id", "name_fold"]).where("name_fold", "in", folds);
  for (const { id, name_fold } of await asked.execute())
    await transaction
      .updateTable("join_requests")
      .set({ player_id: imported.get(name_fold) ?? null, name: null })
      .where("id", "=", id)
      .execute();
}

/** The request's own secret becomes the member's sign-in link, in place of any other. */
export async function grantJoinRequest(
  transaction: Db,
  request: JoinRequest,
  link: Omit<Schema["sign_in_links"], "code_hash"> & { player_id: string },
): Promise<void> {
  await transaction.deleteFrom("join_requests").where("id", "=", request.id).execute();
  await dropJoinRequests(transaction, "player_id", link.player_id);
  if (request.name) await dropRequestsForName(transaction, request.name);
  await transaction.deleteFrom("sign_in_links").where("player_id", "=", link.player_id).execute();
  await transaction
    .insertInto("sign_in_links")
    .values({ ...link, code_hash: request.code_hash, requested: 1 })
    .execute();
}

/** Members whose request a GM has confirmed, and who have yet to sign in with it. */
export async function confirmedAmong(db: Db, players: readonly string[], now: number): Promise<Set<string | null>> {
  if (players.length === 0) return new Set();
  const links = db
    .selectFrom("sign_in_links")
    .select("player_id")
    .where("player_id", "in", players)
    .where("requested", "=", 1);
  return new Set((await links.where("expires_at", ">=", now).execute()).map(({ player_id }) => player_id));
}

export async function forgetOldJoining(transaction: Db, now: number): Promise<void> {
  await transaction.deleteFrom("join_links").where("expires_at", "<", now).execute();
  await dropJoinRequests(transaction, "at", now - JOIN_REQUEST_DAYS * DAY_MS);
}

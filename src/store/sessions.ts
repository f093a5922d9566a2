import type { SelectQueryBuilder } from "kysely";
import { DAY_MS } from "../core/days.ts";
import { at } from "../core/lists.ts";
import { compiled, compiledForRows } from "./compiled.ts";
import { hashToken, newToken } from "./ids.ts";
import { updatePlayer } from "./players.ts";
import type { Db, PlayerRow, Schema, SessionRow } from "./schema.ts";

const LINK_LIFETIME = 7 * DAY_MS;
const LINKS_PER_WRITE = 1000;

/** A session, with its player. */
export interface Session extends PlayerRow {
  readonly token_hash: string;
}

const insertSession = compiledForRows(["token_hash", "player_id", "created_at"], (db, rows: SessionRow[]) =>
  db.insertInto("sessions").values(rows),
);

export async function createSession(db: Db, player: string, now: number, token = newToken()): Promise<string> {
  await insertSession(db, [{ token_hash: hashToken(token), player_id: player, created_at: now }]);
  return token;
}

function liveSessions(db: Db, hashes: readonly string[]): SelectQueryBuilder<Schema, "sessions" | "players", object> {
  return db
    .selectFrom("sessions")
    .innerJoin("players", "players.id", "sessions.player_id")
    .where("token_hash", "in", hashes)
    .where("name_key", "is not", null);
}

const selectSessions = compiled((db, hashes: readonly string[]) =>
  liveSessions(db, hashes).selectAll("players").select("token_hash"),
);

/** By token hash. A session that has ended is left out. */
export async function findSessions(db: Db, hashes: readonly string[]): Promise<Map<string, Session>> {
  return new Map((await selectSessions(db, hashes)).map((session) => [session.token_hash, session]));
}

const countInGoodStanding = compiled((db, hashes: readonly string[]) =>
  liveSessions(db, hashes)
    .where("suspended", "=", 0)
    .select(({ fn }) => fn.countAll<number>().as("count")),
);

/** Whether all these different sessions stand, and none is suspended. One number is far cheaper to read than their rows. */
export async function areInGoodStanding(db: Db, hashes: readonly string[]): Promise<boolean> {
  return (await countInGoodStanding(db, hashes))[0]?.count === hashes.length;
}

export async function endSession(db: Db, player: string, hash: string): Promise<void> {
  await db.deleteFrom("subscriptions").where("player_id", "=", player).where("token_hash", "=", hash).execute();
  await db.deleteFrom("sessions").where("token_hash", "=", hash).execute();
}

/** Unused sign-in links go too, and first: each is a session waiting to happen. */
export async function endAllSessions(db: Db, player: string, exceptHash = ""): Promise<void> {
  await db.deleteFrom("sign_in_links").where("player_id", "=", player).execute();
  for (const table of ["subscriptions", "sessions"] as const)
    await db.deleteFrom(table).where("player_id", "=", player).where("token_hash", "!=", exceptHash).execute();
}

/** Sets a password, and ends the player's other sessions. */
export async function setPassword(transaction: Db, { id, token_hash }: Session, password: string): Promise<void> {
  await updatePlayer(transaction, id, { password });
  await endAllSessions(transaction, id, token_hash);
}

/**
 * The paths of links that work once, each of which ends its player's earlier one. A code is in the fragment, which no
 * log or link preview sees. Take `lockGms` first, so that two links cannot be made at once.
 */
export async function createSignInLinks(
  db: Db,
  players: readonly (string | null)[],
  expiresAt: number,
  issuedBy: string | null,
): Promise<string[]> {
  const links = players.map((player) => ({ player, code: newToken() }));
  for (let from = 0; from < links.length; from += LINKS_PER_WRITE) {
    const rows = links.slice(from, from + LINKS_PER_WRITE).map(({ player, code }) => ({
      code_hash: hashToken(code),
      player_id: player,
      expires_at: expiresAt,
      lent_by: issuedBy,
    }));
    await db
      .deleteFrom("sign_in_links")
      .where(
        "player_id",
        "in",
        rows.map(({ player_id }) => player_id),
      )
      .execute();
    await db.insertInto("sign_in_links").values(rows).execute();
  }
  return links.map(({ player, code }) => `${player ? "/sign-in" : "/claim"}#${code}`);
}

export async function createSignInLink(
  db: Db,
  player: string | null,
  now: number,
  issuedBy: string | null = null,
): Promise<string> {
  return at(await createSignInLinks(db, [player], now + LINK_LIFETIME, issuedBy), 0);
}

/** Whom a link would sign in. */
export function findLinkOwner(db: Db, code: string, now: number): Promise<PlayerRow | undefined> {
  return db
    .selectFrom("sign_in_links")
    .innerJoin("players", "players.id", "sign_in_links.player_id")
    .selectAll("players")
    .where("code_hash", "=", hashToken(code))
    .where("expires_at", ">=", now)
    .executeTakeFirst();
}

/** Uses a link up, and says whose it was. */
export function useSignInLink(db: Db, code: string, now: number): Promise<{ player_id: string | null } | undefined> {
  return db
    .deleteFrom("sign_in_links")
    .where("code_hash", "=", hashToken(code))
    .where("expires_at", ">=", now)
    .returning("player_id")
    .executeTakeFirst();
}

export async function forgetExpiredLinks(db: Db, now: number): Promise<void> {
  await db.deleteFrom("sign_in_links").where("expires_at", "<", now).execute();
}

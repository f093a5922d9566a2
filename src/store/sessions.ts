import { hashToken, newToken } from "./ids.ts";
import type { Db, PlayerRow } from "./schema.ts";

const LINK_LIFETIME = 7 * 86_400_000;

export async function createSession(db: Db, player: string, now: number): Promise<string> {
  const token = newToken();
  await db
    .insertInto("sessions")
    .values({ token_hash: hashToken(token), player_id: player, created_at: now })
    .execute();
  return token;
}

export function findSessionPlayer(db: Db, token: string): Promise<PlayerRow | undefined> {
  return db
    .selectFrom("sessions")
    .innerJoin("players", "players.id", "sessions.player_id")
    .selectAll("players")
    .where("token_hash", "=", hashToken(token))
    .executeTakeFirst();
}

export async function endSession(db: Db, token: string): Promise<void> {
  await db.deleteFrom("sessions").where("token_hash", "=", hashToken(token)).execute();
}

/** Unused sign-in links go too: each is a session waiting to happen. */
export async function endAllSessions(db: Db, player: string, exceptToken = ""): Promise<void> {
  await db
    .deleteFrom("sessions")
    .where("player_id", "=", player)
    .where("token_hash", "!=", hashToken(exceptToken))
    .execute();
  await db.deleteFrom("sign_in_links").where("player_id", "=", player).execute();
}

/** The path of a link that works once. Its code is in the fragment, which no log or link preview sees. */
export async function createSignInLink(db: Db, player: string | null, now: number): Promise<string> {
  const code = newToken();
  await db.deleteFrom("sign_in_links").where("expires_at", "<", now).execute();
  await db
    .insertInto("sign_in_links")
    .values({ code_hash: hashToken(code), player_id: player, expires_at: now + LINK_LIFETIME })
    .execute();
  return `${player ? "/sign-in" : "/claim"}#${code}`;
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

import type { SelectQueryBuilder } from "kysely";
import { compiled, compiledForRows } from "./compiled.ts";
import { hashToken, newToken } from "./ids.ts";
import type { Db, PlayerRow, Schema, SessionRow } from "./schema.ts";

const LINK_LIFETIME = 7 * 86_400_000;

/** How a session came about. */
export interface Origin extends Pick<SessionRow, "by_link"> {
  /** The GM whose sign-in link led to it, directly or through a password. */
  readonly issued_by: string | null;
}

/** A session, with its player. */
export interface Session extends PlayerRow, Origin {
  readonly token_hash: string;
  readonly signed_in_at: number;
}

const insertSession = compiledForRows(
  ["token_hash", "player_id", "created_at", "lent_by", "by_link"],
  (db, rows: SessionRow[]) => db.insertInto("sessions").values(rows),
);

export async function createSession(
  db: Db,
  player: string,
  now: number,
  origin: Partial<Origin> = {},
  token = newToken(),
): Promise<string> {
  const { issued_by: lent_by = null, by_link = 0 } = origin;
  await insertSession(db, [{ token_hash: hashToken(token), player_id: player, created_at: now, lent_by, by_link }]);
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
  liveSessions(db, hashes)
    .selectAll("players")
    .select(["token_hash", "lent_by as issued_by", "by_link", "sessions.created_at as signed_in_at"]),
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
export async function setPassword(
  transaction: Db,
  { id, token_hash, issued_by }: Session,
  password: string,
): Promise<void> {
  await transaction
    .updateTable("players")
    .set({ password, password_lent_by: issued_by })
    .where("id", "=", id)
    .execute();
  await transaction.updateTable("sessions").set({ by_link: 0 }).where("token_hash", "=", token_hash).execute();
  await endAllSessions(transaction, id, token_hash);
}

/** The path of a link that works once. Its code is in the fragment, which no log or link preview sees. */
export async function createSignInLink(
  db: Db,
  player: string | null,
  now: number,
  issuedBy: string | null = null,
  lifetime = LINK_LIFETIME,
): Promise<string> {
  const code = newToken();
  await db
    .insertInto("sign_in_links")
    .values({ code_hash: hashToken(code), player_id: player, expires_at: now + lifetime, lent_by: issuedBy })
    .execute();
  return `${player ? "/sign-in" : "/claim"}#${code}`;
}

/** Uses a link up, and says whose it was. */
export function useSignInLink(
  db: Db,
  code: string,
  now: number,
): Promise<{ player_id: string | null; issued_by: string | null } | undefined> {
  return db
    .deleteFrom("sign_in_links")
    .where("code_hash", "=", hashToken(code))
    .where("expires_at", ">=", now)
    .returning(["player_id", "lent_by as issued_by"])
    .executeTakeFirst();
}

export async function forgetExpiredLinks(db: Db, now: number): Promise<void> {
  await db.deleteFrom("sign_in_links").where("expires_at", "<", now).execute();
}

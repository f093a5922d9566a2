import { DAY_MS } from "../core/days.ts";
import type { Db, PlayerRow } from "./schema.ts";
import { createSignInLinks } from "./sessions.ts";

export const INVITATION_MS = 30 * DAY_MS;

export interface Occasion {
  /** Null for the operator. */
  readonly by: string | null;
  readonly at: number;
  /** Where links lead. */
  readonly address: string;
}

/** A link for each player, in their order. */
export async function invite(
  transaction: Db,
  players: readonly string[],
  { by, at, address }: Occasion,
): Promise<string[]> {
  return (await createSignInLinks(transaction, players, at + INVITATION_MS, by)).map((path) => address + path);
}

/** In the order of their names. `after` is a `name_key`. */
export function listMembers(db: Db, limit: number, after = ""): Promise<PlayerRow[]> {
  return db.selectFrom("players").selectAll().where("name_key", ">", after).orderBy("name_key").limit(limit).execute();
}

/** Whether someone who comes by the join link may ask for this account. */
export function mayBeClaimed({ awaited, name_key, ever_gm, suspended }: PlayerRow): boolean {
  return awaited === 1 && name_key !== null && !ever_gm && !suspended;
}

/** The imported members who have not come: all of them, or those among `ids`. */
export async function awaitedMembers(db: Db, limit: number, ids?: readonly string[]): Promise<PlayerRow[]> {
  if (ids?.length === 0) return [];
  const awaited = db.selectFrom("players").selectAll().where("awaited", "=", 1).where("name_key", "is not", null);
  return (ids ? awaited.where("id", "in", ids) : awaited).orderBy("name_key").limit(limit).execute();
}

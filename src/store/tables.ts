import { type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { TableEvent } from "../table/events.ts";
import type { Status } from "../table/table.ts";
import { compiledForRows } from "./compiled.ts";
import type { Db, Schema, SeatRow } from "./schema.ts";

const TABLES_PER_READ = 200;

export async function findSecret(db: Db, id: string): Promise<string | undefined> {
  return (await db.selectFrom("tables").select("secret").where("id", "=", id).executeTakeFirst())?.secret;
}

export async function readEvents(db: Db, id: string, afterSeq = 0): Promise<TableEvent[]> {
  const rows = await db
    .selectFrom("events")
    .select("data")
    .where("table_id", "=", id)
    .where("seq", ">", afterSeq)
    .orderBy("seq")
    .execute();
  return rows.map(({ data }) => JSON.parse(data) as TableEvent);
}

const selectSince = compiledForRows(["id", "seq"], (db, known: { id: string; seq: number }[]) => {
  const rows = known.map(({ id, seq }) => sql`(cast(${id} as text), cast(${seq} as integer))`);
  // A subquery for each, and no join, so that it is always read by the key.
  const statement = sql<{ id: string; seq: number; events: string | null }>`
    with known (id, seq) as (values ${sql.join(rows)})
    select id, seq, (select string_agg(data, ',' order by events.seq) from events
      where table_id = known.id and events.seq > known.seq) as events from known`;
  return { compile: () => statement.compile(db) };
});

/** What follows each "id seq", as JSON, so that a damaged table fails only whoever reads it. */
export async function readEventsSince(db: Db, keys: readonly string[]): Promise<Map<string, string>> {
  const known = keys.map((key) => key.split(" ")).map(([id = "", seq]) => ({ id, seq: Number(seq) }));
  const found = new Map<string, string>();
  for (let start = 0; start < known.length; start += TABLES_PER_READ)
    for (const { id, seq, events } of await selectSince(db, known.slice(start, start + TABLES_PER_READ)))
      found.set(`${id} ${seq}`, `[${events ?? ""}]`);
  return found;
}

export async function privateAmong(db: Db, ids: readonly string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const tables = db.selectFrom("tables").select("id").where("id", "in", ids).where("private", "=", 1);
  return new Set((await tables.execute()).map(({ id }) => id));
}

/** A suspended player cannot play, so their table is offered to nobody. */
const PLAYABLE = sql<SqlBool>`not exists (select 1 from seats where table_id = tables.id and role = 'seated'
  and (select suspended from players where players.id = seats.player_id) = 1)`;

/** The lobby picks from the newest tables, and reads on only if a few makers have filled those. */
const LOBBY_POOL = 500;
const LOBBY_READS = 10;
const PLACES_A_MAKER = 5;

/** The newest tables in one of the lobby's lists. Everyone's first comes before anyone's second. */
export async function lobbyTables(db: Db, list: "open" | "playing", limit: number): Promise<string[]> {
  const listed = db.selectFrom("tables").select(["id", "maker"]).where("lobby", "=", list);
  const made = new Map<string, number>();
  const ranked: { id: string; rank: number }[] = [];
  let rest = listed;
  for (let reads = 0; reads < LOBBY_READS && made.size < limit; reads++) {
    const pool = await rest.where(PLAYABLE).orderBy("id", "desc").limit(LOBBY_POOL).execute();
    for (const { id, maker } of pool) {
      const rank = made.get(maker) ?? 0;
      made.set(maker, rank + 1);
      if (rank < PLACES_A_MAKER) ranked.push({ id, rank });
    }
    const last = pool[LOBBY_POOL - 1];
    if (!last) break;
    const full = [...made].flatMap(([maker, count]) => (count >= PLACES_A_MAKER ? maker : []));
    rest = listed.where("id", "<", last.id).where("maker", "not in", full);
  }
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, limit)
    .map(({ id }) => id);
}

export function approvalQueue(db: Db): SelectQueryBuilder<Schema, "tables", object> {
  return db.selectFrom("tables").where("status", "=", "awaiting-approval").where(PLAYABLE);
}

/** Those that have waited longest come first. */
export async function tablesAwaitingApproval(db: Db, limit: number, after = ""): Promise<string[]> {
  const waiting = approvalQueue(db).select("id").where("id", ">", after);
  return (await waiting.orderBy("id").limit(limit).execute()).map(({ id }) => id);
}

interface SeatFilter {
  readonly statuses: readonly Status[];
  readonly roles: readonly SeatRow["role"][];
  readonly listedOnly?: boolean;
  readonly changedSince?: number;
  /** A table's id. */
  readonly before?: string | undefined;
}

/** A player's newest tables. */
export async function tablesOf(db: Db, player: string, filter: SeatFilter, limit: number): Promise<string[]> {
  let seats = db
    .selectFrom("seats")
    .select("table_id")
    .where("player_id", "=", player)
    .where("status", "in", filter.statuses)
    .where("role", "in", filter.roles);
  if (filter.listedOnly) seats = seats.where("listed", "=", 1);
  if (filter.changedSince) seats = seats.where("changed_at", ">=", filter.changedSince);
  if (filter.before) seats = seats.where("table_id", "<", filter.before);
  return (await seats.orderBy("table_id", "desc").limit(limit).execute()).map(({ table_id }) => table_id);
}

export type Unsolved = Pick<Schema["tables"], "id" | "maker" | "work">;

/** Tables whose bot is waiting for the solver, the lightest first. */
export function tablesToSolve(db: Db, now: number, limit: number): Promise<Unsolved[]> {
  const due = db.selectFrom("tables").select(["id", "maker", "work"]).where("work", ">", 0).where("due_at", "<=", now);
  return due.orderBy("work").orderBy("due_at").limit(limit).execute();
}

/** Brings every deadline up for another look. One that is not really due is then put back. */
export async function makeAllDue(db: Db, now: number): Promise<void> {
  await db.updateTable("tables").set({ due_at: now }).where("due_at", ">", now).execute();
}

/** Those that need no solving, which can therefore never wait behind any. */
export async function dueTables(db: Db, now: number, limit: number): Promise<string[]> {
  const due = db.selectFrom("tables").select("id").where("work", "=", sql.lit(0)).where("due_at", "<=", now);
  return (await due.orderBy("due_at").limit(limit).execute()).map(({ id }) => id);
}

/** Changes nothing if the table has moved on from `seq`, since that move has set a time of its own. */
export async function postpone(db: Db, id: string, seq: number, dueAt: number | null): Promise<void> {
  await db.updateTable("tables").set({ due_at: dueAt }).where("id", "=", id).where("seq", "<=", seq).execute();
}

/** True only the first time for a turn, whichever server asks. */
export async function noteWarned(transaction: Db, id: string, turnStart: number): Promise<boolean> {
  const noted = transaction.updateTable("tables").set({ warned: turnStart }).where("id", "=", id);
  return (await noted.where("warned", "!=", turnStart).returning("id").execute()).length > 0;
}

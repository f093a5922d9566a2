import { sql } from "kysely";
import { TABLE_NAMES } from "./copy.ts";
import { StoreRefused } from "./errors.ts";
import type { Db } from "./schema.ts";

export const NOT_UTF8 =
  "This database is not UTF-8, so it cannot hold every name. Make one with " +
  "`createdb -O USER -E UTF8 --locale C -T template0 NAME`, and move any games to it with brink backup and brink restore.";

/** Refuses a new database that cannot hold all text. One that is in use must still open, so it gets a warning. */
export async function checkEncoding(db: Db, isInUse: boolean): Promise<string | undefined> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  // SQL_ASCII keeps bytes as they come.
  if (["UTF8", "SQL_ASCII"].includes(rows[0]?.server_encoding ?? "")) return undefined;
  if (isInUse) return NOT_UTF8;
  throw new StoreRefused(NOT_UTF8);
}

/**
 * Ids sort by time only byte by byte, as SQLite compares them: Lithuanian puts y before j, and Czech ch after h. This
 * rebuilds a table's indexes, once, and leaves its rows alone.
 */
export async function sortTextByBytes(db: Db): Promise<void> {
  const { rows } = await sql<{ name: string; columns: string[] }>`
    select table_name::text as name, array_agg(column_name::text) as columns from information_schema.columns
    where table_schema = current_schema() and table_name = any(${TABLE_NAMES}::text[])
      and data_type = 'text' and collation_name is distinct from 'C'
    group by table_name`.execute(db);
  for (const { name, columns } of rows) {
    const changes = columns.map((column) => sql`alter column ${sql.ref(column)} type text collate "C"`);
    await sql`alter table ${sql.table(name)} ${sql.join(changes)}`.execute(db);
  }
}

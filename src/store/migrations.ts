import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { StoreRefused } from "./errors.ts";
import { first } from "./migrations/001.ts";
import { second } from "./migrations/002.ts";
import { third } from "./migrations/003.ts";
import { fourth } from "./migrations/004.ts";
import { fifth } from "./migrations/005.ts";
import type { Schema } from "./schema.ts";

/** SQL that SQLite and PostgreSQL both accept. A released migration never changes: add another. */
const MIGRATIONS: Record<string, Migration> = {
  "001": first,
  "002": second,
  "003": third,
  "004": fourth,
  "005": fifth,
};

/** Looks without writing, so that a database from a newer version stays as it is. */
export async function refuseIfNewer(db: Kysely<Schema>): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name))) {
    throw new StoreRefused("This database was written by a newer version of Brink. Upgrade Brink to open it.");
  }
}

/** How far opening a store brings it: by default to the latest migration, and with null no further than it is. */
export interface Opening {
  readonly mustExist?: boolean | undefined;
  readonly upTo?: string | null | undefined;
}

export async function lastMigration(db: Kysely<Schema>): Promise<string | undefined> {
  return (await sql<{ name: string }>`select max(name) as name from kysely_migration`.execute(db)).rows[0]?.name;
}

export async function migrate(db: Kysely<Schema>, upTo?: string | null): Promise<void> {
  if (upTo === null) return;
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (error) throw error;
}

import { type Migration, Migrator, sql } from "kysely";
import { backfill } from "./backfill.ts";
import { StoreRefused } from "./errors.ts";
import { first } from "./migrations/001.ts";
import { second } from "./migrations/002.ts";
import { third } from "./migrations/003.ts";
import { fourth } from "./migrations/004.ts";
import { fifth } from "./migrations/005.ts";
import { sixth } from "./migrations/006.ts";
import { seventh } from "./migrations/007.ts";
import { eighth } from "./migrations/008.ts";
import { ninth } from "./migrations/009.ts";
import { tenth } from "./migrations/010.ts";
import { eleventh } from "./migrations/011.ts";
import { twelfth } from "./migrations/012.ts";
import { thirteenth } from "./migrations/013.ts";
import { fourteenth } from "./migrations/014.ts";
import { fifteenth } from "./migrations/015.ts";
import { sixteenth } from "./migrations/016.ts";
import type { Db } from "./schema.ts";

/** SQL that SQLite and PostgreSQL both accept, and nothing else. A released migration never changes: add another. */
const MIGRATIONS: Readonly<Record<string, string>> = {
  "001": first,
  "002": second,
  "003": third,
  "004": fourth,
  "005": fifth,
  "006": sixth,
  "007": seventh,
  "008": eighth,
  "009": ninth,
  "010": tenth,
  "011": eleventh,
  "012": twelfth,
  "013": thirteenth,
  "014": fourteenth,
  "015": fifteenth,
  "016": sixteenth,
};

export async function lastMigration(db: Db): Promise<string> {
  return (await sql<{ name: string }>`select max(name) as name from kysely_migration`.execute(db)).rows[0]?.name ?? "";
}

const LATEST = Object.keys(MIGRATIONS).at(-1) ?? "";

export function refuseIfUnknown(migration: string): void {
  if (migration > LATEST)
    throw new StoreRefused("This database was written by a newer version of Brink. Upgrade Brink to open it.");
}

/** Whether it is from an earlier version. One from a newer version is refused, and nothing is written to it. */
export async function needsUpgrade(db: Db): Promise<boolean> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const last = tables.some(({ name }) => name === "kysely_migration") ? await lastMigration(db) : "";
  refuseIfUnknown(last);
  return last !== "" && last !== LATEST;
}

function migrationOf(script: string): Migration {
  return {
    async up(db) {
      for (const statement of script.split(";")) if (statement.trim()) await sql.raw(statement).execute(db);
    },
  };
}

/** All that are missing share one transaction, so a failure leaves the database as it was. */
export async function migrateTo(db: Db, last: string): Promise<void> {
  refuseIfUnknown(last);
  const migrations = Object.fromEntries(Object.entries(MIGRATIONS).map(([name, text]) => [name, migrationOf(text)]));
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateTo(last);
  if (error) throw error;
}

/** Brings a database up to date, and returns any warning about it. */
export async function migrate(db: Db): Promise<string | undefined> {
  await migrateTo(db, LATEST);
  return backfill(db);
}

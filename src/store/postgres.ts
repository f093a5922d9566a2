import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { StoreRefused, StoreUnavailable } from "./errors.ts";
import { migrate, refuseIfNewer } from "./migrations.ts";
import { PostgresRelay } from "./postgres-relay.ts";
import type { Db, Schema } from "./schema.ts";
import { type LockMode, Store } from "./store.ts";

/** SQLSTATEs: connection, sign-in, missing database, read-only, rolled back, resources, shutdown, disk. */
const UNAVAILABLE = /^(08|28|3D|25006|25P03|40|53|55P03|57|58|XX)/;
const DEADLOCK = "40P01";
const MIGRATION_LOCK = 21_100;
const PLAYER_LOCKS = 21_101;

function classified(error: unknown): unknown {
  if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? "")) return error;
  return new StoreUnavailable(error, error instanceof pg.DatabaseError && error.code === DEADLOCK);
}

/** A pool whose failures say whether the database is away, and which drops a connection that has failed. */
function guardedPool(config: pg.PoolConfig): PostgresPool {
  const pool = new pg.Pool(config);
  // Queries report a lost connection. Unheard, these events would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error: unknown) => Promise.reject(new StoreUnavailable(error)));
    let lost: unknown;
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      // After a timeout, a rollback would only wait its turn behind the query that hangs.
      if (lost) throw lost;
      return client.query(text, values).catch((error: unknown) => {
        const failure = classified(error);
        if (failure instanceof StoreUnavailable) lost = failure;
        throw failure;
      });
    }
    return {
      query: query as unknown as PostgresPoolClient["query"],
      release: () => client.release(lost !== undefined),
    };
  }

  return { connect, end: () => pool.end() };
}

/** Advisory locks write nothing to the disk, which matters since every move takes one. */
async function lockPlayers(transaction: Db, players: readonly string[], mode: LockMode): Promise<void> {
  const lock = sql.raw(mode === "act" ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock");
  await sql`select ${lock}(${sql.lit(PLAYER_LOCKS)}, key)
    from (select distinct hashtext(id) as key from unnest(${players}::text[]) as id order by key) as keys`.execute(
    transaction,
  );
}

export async function openPostgres(url: string): Promise<Store> {
  // The URL may hold a password, so no message repeats it.
  if (!/^postgres(ql)?:\/\//.test(url)) throw new StoreRefused("A database URL starts with postgres://.");
  const config: pg.PoolConfig = {
    connectionString: url,
    application_name: "brink",
    connectionTimeoutMillis: 5000,
    query_timeout: 20_000,
    keepAlive: true,
    // A server that freezes in a transaction must not hold its locks for long.
    idle_in_transaction_session_timeout: 15_000,
    options: "-c synchronous_commit=on",
    types: { getTypeParser: (id: number) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id)) },
  };
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: guardedPool(config) }) });
  try {
    // Servers that start together take turns, from before the first table exists.
    await db.connection().execute(async (connection) => {
      await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(connection);
      await refuseIfNewer(connection);
      await migrate(connection);
      await sql`select pg_advisory_unlock(${MIGRATION_LOCK})`.execute(connection);
    });
  } catch (error) {
    await db.destroy();
    throw error instanceof pg.DatabaseError ? new StoreRefused(`Cannot set up the database: ${error.message}.`) : error;
  }
  return new Store(db, {
    beginSnapshot: "begin isolation level repeatable read read only",
    lockPlayers,
    relay: new PostgresRelay(config),
  });
}

import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { at } from "../core/lists.ts";
import type { Size } from "./disk.ts";
import { StoreMissing, StoreRefused, StoreUnavailable } from "./errors.ts";
import { migrate, needsUpgrade } from "./migrations.ts";
import { PostgresRelay } from "./postgres-relay.ts";
import { checkEncoding, NOT_UTF8, sortTextByBytes } from "./postgres-text.ts";
import { connectionRefusal, readDatabaseUrl } from "./postgres-url.ts";
import type { Db, Schema } from "./schema.ts";
import { type Engine, type Opening, Store } from "./store.ts";

/** SQLSTATEs: connection, sign-in, missing database, read-only, rolled back, resources, shutdown, disk. */
const UNAVAILABLE = /^(08|28|3D|25006|25P03|40|53|55P03|57|58|XX)/;
const DEADLOCK = "40P01";
const UNTRANSLATABLE = "22P05";
const NOT_PERMITTED = "42501";
const MIGRATION_LOCK = 21_100;
const PLAYER_LOCKS = 21_101;
const OTHER_LOCKS = 21_102;

/**
 * Sent as statements, since PgBouncer refuses them as startup options. The timeout keeps a server that freezes in a
 * transaction from holding its locks for long.
 */
const SESSION_SETTINGS = "set synchronous_commit = on; set idle_in_transaction_session_timeout = 15000";

function classified(error: unknown): unknown {
  if (error instanceof pg.DatabaseError && error.code === UNTRANSLATABLE) return new StoreRefused(NOT_UTF8);
  if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? "")) return error;
  return new StoreUnavailable(error, error instanceof pg.DatabaseError && error.code === DEADLOCK);
}

/** The driver leaves its socket open when it gives up on signing in, which would hold the process for a minute. */
class HangingUpClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.connection.once("error", () => this.connection.stream.destroy());
  }
}

/** A pool whose failures say whether the database is away, and which drops a connection that has failed. */
function guardedPool(config: pg.PoolConfig): PostgresPool {
  // Queries report a lost connection. Unheard, the error events would end the process.
  const pool = new pg.Pool({
    ...config,
    Client: HangingUpClient,
    onConnect: (client) => client.on("error", () => {}).query(SESSION_SETTINGS),
  });
  pool.on("error", () => {});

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

/** Advisory locks write nothing to the disk, which matters since every move takes some. */
async function lockPlayers(transaction: Db, players: readonly string[]): Promise<void> {
  await sql`select pg_advisory_xact_lock(${sql.lit(PLAYER_LOCKS)}, key)
    from (select distinct hashtext(id) as key from unnest(${players}::text[]) as id order by key) as keys`.execute(
    transaction,
  );
}

async function tryLocks(transaction: Db, actors: readonly string[], others: readonly string[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from unnest(${actors}::text[]) as id
      where not pg_try_advisory_xact_lock_shared(${sql.lit(PLAYER_LOCKS)}, hashtext(id))
    union all select id from unnest(${others}::text[]) as id
      where not pg_try_advisory_xact_lock(${sql.lit(OTHER_LOCKS)}, hashtext(id))`.execute(transaction);
  return rows.map(({ id }) => id);
}

async function size(db: Db): Promise<Size> {
  const { rows } = await sql<Size>`select pg_database_size(current_database()) as used, 0 as reusable`.execute(db);
  return at(rows, 0);
}

function connectPostgres(config: pg.PoolConfig): Db {
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: guardedPool(config) }) });
}

/** Brings the database up to date, however long its indexes take, and returns any warning about it. */
async function setUp(config: pg.PoolConfig, engine: Engine, opening: Opening): Promise<string | undefined> {
  const { mustExist, asItIs, beforeUpgrade } = opening;
  const db = connectPostgres(config);
  try {
    // Servers that start together take turns, from before the first table exists.
    return await db.connection().execute(async (connection) => {
      await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(connection);
      const isOld = await needsUpgrade(connection);
      const isInUse = (await sql`select where to_regclass('players') is not null`.execute(connection)).rows.length > 0;
      if (mustExist && !isInUse) throw new StoreMissing("There is no Brink database at that URL. Check its name.");
      const warnings = [await checkEncoding(connection, isInUse)];
      if (!asItIs) {
        if (isOld) await beforeUpgrade?.(new Store(db, engine));
        // An upgrade reads rows in order, and adds columns.
        await sortTextByBytes(connection);
        warnings.push(await migrate(connection));
        await sortTextByBytes(connection);
      }
      await sql`select pg_advisory_unlock(${MIGRATION_LOCK})`.execute(connection);
      return warnings.filter(Boolean).join(" ") || undefined;
    });
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) throw connectionRefusal(error) ?? error;
    const advice = error.code === NOT_PERMITTED ? " The URL's user must own the database and Brink's tables." : "";
    throw new StoreRefused(`Cannot set up the database: ${error.message}.${advice}`);
  } finally {
    await db.destroy();
  }
}

export async function openPostgres(url: string, opening: Opening = {}): Promise<Store> {
  const config: pg.PoolConfig = {
    ...readDatabaseUrl(url),
    application_name: "brink",
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    types: { getTypeParser: (id: number) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id)) },
  };
  const engine: Engine = {
    beginSnapshot: "begin isolation level repeatable read read only",
    locks: { lockPlayers, tryLocks },
    relay: new PostgresRelay(config),
    size,
  };
  const warning = await setUp(config, engine, opening);
  return new Store(connectPostgres({ ...config, query_timeout: 20_000 }), { ...engine, warning });
}

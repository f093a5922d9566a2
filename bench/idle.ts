// What a server uses while nothing happens. It reads the database's CPU from /proc, so it needs Linux.
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import pg from "pg";
import { at, range, sum } from "../src/core/lists.ts";
import { newId } from "../src/store/ids.ts";
import { openPostgres } from "../src/store/postgres.ts";
import type { Db, Schema } from "../src/store/schema.ts";
import { openSqlite } from "../src/store/sqlite.ts";
import { Client } from "../test/support/client.ts";
import { startCluster } from "../test/support/cluster.ts";
import { brink, other } from "./brink.ts";
import { cpuOf } from "./database-cpu.ts";
import { printTable, RUNS, span } from "./figures.ts";
import { type Contender, type Subject, withSubject } from "./subject.ts";

/** Long enough to hold the slowest of the server's repeating jobs. */
const SECONDS = Number(process.env.SECONDS_A_RUN ?? 60);
const SETTLE_MS = 10_000;
const [TABLES, SEATS] = [10_000, 3];
const ROWS_PER_WRITE = 1000;

interface Case {
  readonly build: string;
  readonly contender: Contender;
  readonly database: "SQLite" | "PostgreSQL";
  readonly tables: number;
}

interface Running extends Case {
  readonly subject: Subject;
  readonly name: string;
}

const builds = Object.entries({ This: brink, ...(other && { Other: other }) });
const CASES = builds.flatMap(([build, contender]) =>
  (["SQLite", "PostgreSQL"] as const).flatMap((database) =>
    [0, TABLES].map((tables): Case => ({ build, contender, database, tables })),
  ),
);

const cluster = await startCluster({ fsync: true });
const watcher = new pg.Pool({ connectionString: cluster.url, max: 1, idleTimeoutMillis: 0 });

/** A slow table that awaits a player whose orders leave the choice to them. Everyone there has given some. */
async function waitingTable(port: number): Promise<string> {
  const client = new Client(`http://127.0.0.1:${port}`);
  const players = await client.players(SEATS);
  const { id } = await client.seated({ game: "darkhound-jack", friendly: true, clock: 86_400 }, players);
  for (const player of players)
    await client.post(`/tables/${id}/orders`, { rollBelow: 1, then: "ask", lasts: "game" }, player);
  await setTimeout(1000);
  return id;
}

/** Copying rows is far quicker than playing. */
async function copyTable(db: Db, id: string, copies: number): Promise<void> {
  const ids = range(copies).map(() => newId());
  for (const table of ["tables", "seats", "events", "orders"] as const) {
    const key = table === "tables" ? "id" : "table_id";
    const rows = await db.selectFrom(table).selectAll().where(key, "=", id).execute();
    const all = ids.flatMap((copy) => rows.map((row) => ({ ...row, [key]: copy }) as Schema[typeof table]));
    while (all.length > 0) await db.insertInto(table).values(all.splice(0, ROWS_PER_WRITE)).execute();
  }
}

/** Starts a server for each case, and keeps them all for the length of `work`. */
async function withServers(
  running: readonly Running[],
  work: (all: readonly Running[]) => Promise<void>,
): Promise<void> {
  const next = CASES[running.length];
  if (!next) return work(running);
  const name = `idle_${running.length}`;
  const url = next.database === "PostgreSQL" && cluster.url.replace(/postgres$/, name);
  if (url) await watcher.query(`create database ${name}`);
  let data = "";
  const args = (folder: string): string[] => [...brink.args(folder), ...(url ? ["--database-url", url] : [])];
  return withSubject(
    { ...next.contender, args },
    async (subject) => {
      if (next.tables > 0) {
        const id = await waitingTable(subject.port);
        const store = await (url ? openPostgres(url, { asItIs: true }) : openSqlite(data, { asItIs: true }));
        await store.write((transaction) => copyTable(transaction, id, next.tables - 1));
        if (url) await sql`vacuum analyze`.execute(store.db);
        await store.close();
      }
      await withServers([...running, { ...next, subject, name }], work);
    },
    async (folder) => {
      data = folder;
    },
  );
}

/** Microseconds so far, for each of the processes that serve one database. */
async function databaseCpu(name: string): Promise<Map<number, number>> {
  const { rows } = await watcher.query("select pid from pg_stat_activity where datname = $1", [name]);
  return cpuOf(rows);
}

/** In percent of a core. */
async function measure({ subject, name }: Running): Promise<{ server: number; database: number }> {
  const [start, before, databaseBefore] = [performance.now(), await subject.measure("cpu"), await databaseCpu(name)];
  // A connection that closes takes its count with it, so they are read as time goes by.
  let used = databaseBefore;
  for (const _ of range(SECONDS)) used = new Map([...used, ...(await setTimeout(1000).then(() => databaseCpu(name)))]);
  const server = (await subject.measure("cpu")).cpu - before.cpu;
  const database = sum([...used].map(([pid, time]) => time - (databaseBefore.get(pid) ?? 0)));
  const percent = (microseconds: number): number => microseconds / 10 / (performance.now() - start);
  return { server: percent(server), database: percent(database) };
}

try {
  await withServers([], async (all) => {
    await setTimeout(SETTLE_MS);
    const runs: Awaited<ReturnType<typeof measure>>[][] = [];
    for (const _ of range(RUNS)) runs.push(await Promise.all(all.map(measure)));
    printTable(
      `An idle server, in percent of a core: the range over ${RUNS} runs of ${SECONDS} s`,
      all.map(({ build, database, tables }, index) => {
        const shares = runs.map((run) => at(run, index));
        return {
          ...(other && { Build: build }),
          Database: database,
          Orders: tables * SEATS,
          "The server": span(shares.map(({ server }) => server)),
          "The database": database === "SQLite" ? "" : span(shares.map(({ database }) => database)),
          Both: span(shares.map(({ server, database }) => server + database)),
        };
      }),
    );
  });
} finally {
  await watcher.end();
  cluster.remove();
}

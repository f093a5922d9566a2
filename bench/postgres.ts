// A move's whole cost on PostgreSQL, as servers are added. It reads the database's CPU from /proc, so it needs Linux.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { at, range, sum } from "../src/core/lists.ts";
import { startCluster } from "../test/support/cluster.ts";
import { brink, connectAt, other } from "./brink.ts";
import { percentile, printTable, spread } from "./figures.ts";
import { MOVES_PER_GAME, openGames, playOut } from "./games.ts";
import { type Subject, withSubjects } from "./subject.ts";

const SERVERS = [1, 2, 4];
const GAMES = 400;
const RUNS = Number(process.env.RUNS ?? 3);
const WAVES = 3;
const SAMPLE_MS = 5;

type Cost = Record<"servers" | "database" | "total" | "locks" | "rate", number>;

const cluster = await startCluster({ fsync: true });
const watcher = new pg.Client(cluster.url);

/** Microseconds so far, for each of the database's processes but the one that watches. */
async function databaseCpu(): Promise<Map<number, number>> {
  const { rows } = await watcher.query("select pid from pg_stat_activity where pid != pg_backend_pid()");
  const used = new Map<number, number>();
  for (const { pid } of rows) {
    try {
      used.set(pid, Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10) / 1000);
    } catch {
      // It has just ended.
    }
  }
  return used;
}

/** Microseconds that connections spent waiting for locks during `work`, by sampling. */
async function lockWaits(work: Promise<unknown>): Promise<number> {
  const start = performance.now();
  const waiting: number[] = [];
  for (let done = false; !done; done = await Promise.race([work.then(() => true), setTimeout(SAMPLE_MS, false)]))
    waiting.push((await watcher.query("select from pg_stat_activity where wait_event_type = 'Lock'")).rowCount ?? 0);
  return (sum(waiting) / waiting.length) * (performance.now() - start) * 1000;
}

async function playWave(subjects: readonly Subject[]): Promise<Cost> {
  // Every pairing of servers in turn, as behind a balancer that knows nothing of tables.
  let made = 0;
  const ports = (): number[] =>
    [made, Math.floor(made++ / subjects.length)].map((index) => at(subjects, index % subjects.length).port);
  const games = await openGames((_, onSeen) => connectAt(ports(), onSeen), 0, GAMES);
  const serversCpu = async (): Promise<number> =>
    sum(await Promise.all(subjects.map(async (subject) => (await subject.measure("cpu")).cpu)));
  const [serversBefore, databaseBefore] = [await serversCpu(), await databaseCpu()];
  const played = playOut(games);
  const waited = await lockWaits(played);
  await setTimeout(brink.settleMs);
  const moves = GAMES * MOVES_PER_GAME;
  const servers = ((await serversCpu()) - serversBefore) / moves;
  const database = sum([...(await databaseCpu())].map(([pid, used]) => used - (databaseBefore.get(pid) ?? 0))) / moves;
  for (const game of games) game.close();
  return { servers, database, total: servers + database, locks: waited / moves, rate: await played };
}

async function measure(count: number, name: string): Promise<Cost[]> {
  await watcher.query(`create database ${name}`);
  const url = cluster.url.replace(/postgres$/, name);
  const server = { ...(other ?? brink), args: (folder: string) => [...brink.args(folder), "--database-url", url] };
  return withSubjects(Array(count).fill(server), async (subjects) => {
    const waves: Cost[] = [];
    // Each server warms up on as many moves as a lone one does.
    for (const _ of range(count + WAVES)) waves.push(await playWave(subjects));
    return waves.slice(count);
  });
}

try {
  await watcher.connect();
  const runs: Cost[][][] = [];
  for (const run of range(RUNS)) {
    console.error(`Run ${run + 1} of ${RUNS}…`);
    runs.push([]);
    for (const count of SERVERS) at(runs, run).push(await measure(count, `bench_${run}_${count}`));
  }
  const figures = (index: number, figure: keyof Cost): number[] =>
    runs.map((run) =>
      percentile(
        at(run, index).map((cost) => cost[figure]),
        0.5,
      ),
    );
  printTable(
    `${GAMES} games at once on PostgreSQL: the median and range of ${RUNS} runs`,
    SERVERS.map((count, index) => ({
      Servers: count,
      "Servers' CPU a move, µs": spread(figures(index, "servers")),
      "The database's, µs": spread(figures(index, "database")),
      "Both, against one server": spread(
        figures(index, "total").map((total, run) => total / at(figures(0, "total"), run)),
        2,
      ),
      "Waiting on locks, µs a move": spread(figures(index, "locks")),
      "Moves a second": spread(figures(index, "rate")),
    })),
  );
} finally {
  await watcher.end();
  cluster.remove();
}

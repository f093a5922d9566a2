// A move's whole cost on PostgreSQL, as servers are added. It reads the database's CPU from /proc, so it needs Linux.
import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { at, range, sum } from "../src/core/lists.ts";
import { startCluster } from "../test/support/cluster.ts";
import { brink, connectAt, other } from "./brink.ts";
import { cpuOf } from "./database-cpu.ts";
import { percentile, printTable, RUNS, spread } from "./figures.ts";
import { MOVES_PER_GAME, openGames, playOut } from "./games.ts";
import { type Subject, withSubjects } from "./subject.ts";

/**
 * With `together`, the balancer sends a table's players to one server. With `apart`, each server has a database of its
 * own and hears of nothing, which shows what it costs merely to share the machine.
 */
const CASES = [
  { count: 1, together: true, apart: false },
  ...(process.argv.includes("apart")
    ? [2, 4].map((count) => ({ count, together: true, apart: true }))
    : [true, false].flatMap((together) => [2, 4].map((count) => ({ count, together, apart: false })))),
];
const GAMES_PER_SERVER = 200;
const WARMING = 2;
const WAVES = 3;
const SAMPLE_MS = 5;

type Cost = Record<"servers" | "database" | "total" | "locks" | "rate", number>;

const cluster = await startCluster({ fsync: true });
const watcher = new pg.Client(cluster.url);

/** Microseconds so far, for each of the database's processes but the one that watches. */
async function databaseCpu(): Promise<Map<number, number>> {
  const { rows } = await watcher.query("select pid from pg_stat_activity where pid != pg_backend_pid()");
  return cpuOf(rows);
}

/** Microseconds that connections spent waiting for locks during `work`, by sampling. */
async function lockWaits(work: Promise<unknown>): Promise<number> {
  const start = performance.now();
  const waiting: number[] = [];
  for (let done = false; !done; done = await Promise.race([work.then(() => true), setTimeout(SAMPLE_MS, false)]))
    waiting.push((await watcher.query("select from pg_stat_activity where wait_event_type = 'Lock'")).rowCount ?? 0);
  return (sum(waiting) / waiting.length) * (performance.now() - start) * 1000;
}

async function playWave(subjects: readonly Subject[], together: boolean): Promise<Cost> {
  let made = 0;
  function ports(): number[] {
    const seats = [made, together ? made : Math.floor(made / subjects.length)];
    made++;
    return seats.map((index) => at(subjects, index % subjects.length).port);
  }
  const games = await openGames((_, onSeen) => connectAt(ports(), onSeen), 0, GAMES_PER_SERVER * subjects.length);
  const serversCpu = async (): Promise<number> =>
    sum(await Promise.all(subjects.map(async (subject) => (await subject.measure("cpu")).cpu)));
  const [serversBefore, databaseBefore] = [await serversCpu(), await databaseCpu()];
  const played = playOut(games);
  const waited = await lockWaits(played);
  await setTimeout(brink.settleMs);
  const moves = games.length * MOVES_PER_GAME;
  const servers = ((await serversCpu()) - serversBefore) / moves;
  const database = sum([...(await databaseCpu())].map(([pid, used]) => used - (databaseBefore.get(pid) ?? 0))) / moves;
  for (const game of games) game.close();
  return { servers, database, total: servers + database, locks: waited / moves, rate: await played };
}

async function measure({ count, together, apart }: (typeof CASES)[number], name: string): Promise<Cost[]> {
  const names = range(count).map((index) => (apart ? `${name}_${index}` : name));
  for (const each of new Set(names)) await watcher.query(`create database ${each}`);
  const servers = names.map((each) => ({
    ...(other ?? brink),
    args: (folder: string) => [...brink.args(folder), "--database-url", cluster.url.replace(/postgres$/, each)],
  }));
  return withSubjects(servers, async (subjects) => {
    const waves: Cost[] = [];
    for (const _ of range(WARMING + WAVES)) waves.push(await playWave(subjects, together));
    return waves.slice(WARMING);
  });
}

try {
  await watcher.connect();
  const runs: Cost[][][] = [];
  for (const run of range(RUNS)) {
    console.error(`Run ${run + 1} of ${RUNS}…`);
    runs.push([]);
    for (const [index, each] of CASES.entries()) at(runs, run).push(await measure(each, `bench_${run}_${index}`));
  }
  const figures = (index: number, figure: keyof Cost): number[] =>
    runs.map((run) =>
      percentile(
        at(run, index).map((cost) => cost[figure]),
        0.5,
      ),
    );
  printTable(
    `${GAMES_PER_SERVER} games at once for each server, on PostgreSQL: the median and range of ${RUNS} runs`,
    CASES.map(({ count, together, apart }, index) => ({
      Servers: count,
      "A table's players": apart ? "on one server, with its own database" : together ? "on one server" : "anywhere",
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

// How long a bystander waits while someone else asks for too much, with the limits on. BRINK names another build.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { range } from "../src/core/lists.ts";
import { eventually } from "../test/support/client.ts";
import { startCluster } from "../test/support/cluster.ts";
import { ENV, ServerProcess } from "../test/support/process.ts";
import { percentile, printTable, span, timed } from "./figures.ts";
import { HOGS, type Hog } from "./hogs.ts";

const RUNS = 3;
const MOVE_EVERY_MS = 30;
/** The command fails if a hog slows the median move more than this many times. */
const MOST_SLOWED = 2;
const TARGET = { game: "target-100" };

ENV.NODE_OPTIONS = "--max-old-space-size=512";

interface Scene {
  /** What the bystander does. */
  probe(): Promise<unknown>;
  /** Resolves when the crowd has had all that it asked for, or is at least well under way. */
  crowd(): Promise<unknown>;
  /** The crowd's work goes on after it has asked. */
  readonly lingers?: true;
}

const times = <Value>(count: number, make: (index: number) => Promise<Value>): Promise<Value[]> =>
  Promise.all(range(count).map(make));

async function tableRead(server: ServerProcess): Promise<Scene["probe"]> {
  const { id } = await server.seated(TARGET, await server.players(2));
  return () => server.get(`/tables/${id}`);
}

function heavyTables(count: number): (server: ServerProcess) => Promise<Scene> {
  return async (server) => {
    const [bystander, ...hogs] = await server.players(1 + Math.ceil(count / 100));
    const heavy = { rolls: 10, multipliers: [1, 2, 5, 10], faces: range(20).map((face) => face + 1) };
    return {
      async probe() {
        const { id } = await server.seated({ ...TARGET, rules: { target: 99, rolls: 7 }, bots: ["perfect"] }, [
          bystander,
        ]);
        await eventually(async () => /x/.test((await server.get(`/tables/${id}`)).moves)).catch(() => {});
      },
      async crowd() {
        for (const index of range(count)) {
          const hog = hogs[index % hogs.length];
          const from = { "x-forwarded-for": `192.0.2.${index % hogs.length}` };
          const settings = { ...TARGET, rules: { ...heavy, target: 311 + (index % 10) }, bots: ["perfect"] };
          const { body } = await server.request("POST", "/api/tables", settings, hog, from);
          await server.request("POST", `/api/tables/${body.id}/seats`, { salt: "a" }, hog, from);
        }
        await setTimeout(2500);
      },
      lingers: true,
    };
  };
}

const SCENES: Record<string, (server: ServerProcess) => Promise<Scene>> = {
  "10 heavy tables: a preset's bot takes its turn": heavyTables(10),
  "1,100 heavy tables: the same": heavyTables(1100),
  async "70 password changes: a file of the app"(server) {
    const players = await server.players(70);
    return {
      probe: () => server.request("GET", "/icon.svg"),
      crowd: () =>
        Promise.all(players.map((player) => server.attempt("/me/password", { password: "long enough" }, player))),
    };
  },
  async "50 exports of 5,000 rolls: a table is read"(server) {
    const players = await server.players(50);
    for (const [index, player] of players.entries()) {
      const from = { "x-forwarded-for": `192.0.2.${index}` };
      await times(100, () => server.request("POST", "/api/rolls", { dice: "d6", salt: "a" }, player, from));
    }
    return { probe: await tableRead(server), crowd: () => times(50, () => server.request("GET", "/api/rolls.csv")) };
  },
  async "A full class's CSV: a table is read"(server) {
    const teacher = await server.post("/classes", {});
    const path = `/classes/${teacher.id}`;
    await times(250, () => server.post(`${path}/pupils`, {}));
    const round = range(6).flatMap(() => ["roll", "reveal"]);
    for (const [beat, act] of range(50)
      .flatMap(() => ["next-round", ...round])
      .slice(1)
      .entries())
      await server.post(`${path}/teacher`, { act, beat }, teacher);
    return {
      probe: await tableRead(server),
      crowd: () => server.request("GET", `/api${path}/results.csv`, undefined, teacher),
    };
  },
  async "2,000 spectators, on PostgreSQL: a move there"(server) {
    const players = await server.players(3);
    let table = await server.seated({ ...TARGET, rules: { rolls: 10 } }, players.slice(0, 2));
    return {
      async probe() {
        if (table.status === "playing") table = await server.move(table, players, table.legal[0]);
      },
      // In a process of its own, or the bystander would be waiting for this one.
      crowd: () =>
        once(
          fork(
            new URL("spectators.js", import.meta.url),
            [`${server.url}/api/tables/${table.id}/live`, players[2].token],
            { execArgv: [] },
          ),
          "exit",
        ),
    };
  },
};

async function withServer<Value>(
  name: string,
  work: (server: ServerProcess, folder: string) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "brink-bench-"));
  const cluster = name.includes("PostgreSQL") ? await startCluster() : undefined;
  const store = cluster ? ["--database-url", cluster.url] : ["--data", folder];
  const server = await new ServerProcess([...store, "--trust-proxy", "127.0.0.1"], process.env.BRINK).start();
  try {
    return await work(server, folder);
  } finally {
    await server.stop();
    cluster?.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function longestWait(
  server: ServerProcess,
  make: (server: ServerProcess) => Promise<Scene>,
): Promise<{ quiet: number; worst: number }> {
  const { probe, crowd, lingers } = await make(server);
  const quiet: number[] = [];
  while (quiet.length < (lingers ? 1 : 9)) quiet.push(await timed(probe));
  let busy = true;
  const crowding = crowd().finally(() => {
    busy = false;
  });
  if (lingers) await crowding;
  let worst = 0;
  do {
    worst = Math.max(worst, await timed(probe));
    await setTimeout(50);
  } while (busy);
  return { quiet: percentile(quiet, 0.5), worst };
}

/** A move's median time alone and beside the hog, and its longest. Alone is measured before and after. */
async function medianMove(
  server: ServerProcess,
  folder: string,
  hog: Hog,
): Promise<Record<"quiet" | "median" | "worst", number>> {
  const players = await server.players(2);
  const crowd = await hog(server, folder);
  let table = await server.seated(TARGET, players);
  async function movesWhile(goesOn: (made: number) => boolean): Promise<number[]> {
    const waits: number[] = [];
    while (goesOn(waits.length)) {
      if (table.status !== "playing") table = await server.seated(TARGET, players);
      const wait = await timed(async () => {
        table = await server.move(table, players, table.legal[0]);
      });
      // A move is due every 30 ms. Those that a stall kept from being sent have waited too.
      for (let late = wait; late === wait || late > 0; late -= MOVE_EVERY_MS) waits.push(late);
      await setTimeout(MOVE_EVERY_MS - (wait % MOVE_EVERY_MS));
      server.traffic.length = 0;
    }
    return waits;
  }
  await movesWhile((made) => made < 30);
  const before = await movesWhile((made) => made < 50);
  let busy = true;
  const crowding = crowd().finally(() => {
    busy = false;
  });
  const [beside] = await Promise.all([movesWhile(() => busy), crowding]);
  const alone = [...before, ...(await movesWhile((made) => made < 50))];
  return { quiet: percentile(alone, 0.5), median: percentile(beside, 0.5), worst: percentile(beside, 1) };
}

/** The runs of each case that the command line names. The word "moves" names all the hogs. */
async function* runsOf<Case, Run>(
  group: string,
  cases: Record<string, Case>,
  measure: (server: ServerProcess, folder: string, one: Case) => Promise<Run>,
): AsyncGenerator<[string, Run[]]> {
  for (const [name, one] of Object.entries(cases)) {
    if (!`${group} ${name}`.includes(process.argv[3] ?? "")) continue;
    const runs: Run[] = [];
    while (runs.length < Number(process.argv[2] ?? RUNS))
      runs.push(await withServer(name, (server, folder) => measure(server, folder, one)));
    yield [name, runs];
  }
}

const waits: Record<string, string>[] = [];
for await (const [name, runs] of runsOf("waits", SCENES, (server, _, make) => longestWait(server, make)))
  waits.push({
    "The crowd: the bystander": name,
    "Alone, ms": span(runs.map(({ quiet }) => quiet)),
    "Longest wait, ms": span(runs.map(({ worst }) => worst)),
    Ratio: span(runs.map(({ quiet, worst }) => worst / quiet)),
  });
if (waits.length > 0) printTable("Beside a crowd", waits);

const moves: Record<string, string>[] = [];
for await (const [name, runs] of runsOf("moves", HOGS, medianMove)) {
  const ratios = runs.map(({ quiet, median }) => median / quiet);
  if (percentile(ratios, 0.5) > MOST_SLOWED) process.exitCode = 1;
  moves.push({
    "One address": name,
    "Alone, ms": span(runs.map(({ quiet }) => quiet)),
    "Beside it, ms": span(runs.map(({ median }) => median)),
    Ratio: span(ratios),
    "Longest, ms": span(
      runs.map(({ worst }) => worst),
      0,
    ),
  });
}
if (moves.length > 0) printTable("A bystander's median move", moves);

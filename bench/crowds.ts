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
import { ServerProcess } from "../test/support/process.ts";
import { percentile, printTable, span, timed } from "./figures.ts";

const RUNS = 3;
const TARGET = { game: "target-100" };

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

async function measure(
  name: string,
  make: (server: ServerProcess) => Promise<Scene>,
): Promise<{ quiet: number; worst: number }> {
  const folder = mkdtempSync(join(tmpdir(), "brink-bench-"));
  const cluster = name.includes("PostgreSQL") ? await startCluster() : undefined;
  const store = cluster ? ["--database-url", cluster.url] : ["--data", folder];
  const server = await new ServerProcess([...store, "--trust-proxy", "127.0.0.1"], process.env.BRINK).start();
  try {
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
  } finally {
    await server.stop();
    cluster?.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}

const rows: Record<string, string | number>[] = [];
for (const [name, make] of Object.entries(SCENES)) {
  if (!name.includes(process.argv[3] ?? "")) continue;
  const runs: { quiet: number; worst: number }[] = [];
  while (runs.length < Number(process.argv[2] ?? RUNS)) runs.push(await measure(name, make));
  rows.push({
    "The crowd: the bystander": name,
    "Alone, ms": span(runs.map(({ quiet }) => quiet)),
    "Longest wait, ms": span(runs.map(({ worst }) => worst)),
    Ratio: span(runs.map(({ quiet, worst }) => worst / quiet)),
  });
}
printTable("Beside a crowd", rows);

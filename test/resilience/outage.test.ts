import { execFileSync, spawnSync } from "node:child_process";
import { sql } from "kysely";
import { describe, expect, it, onTestFinished } from "vitest";
import { eventually } from "../support/client.ts";
import { startCluster } from "../support/cluster.ts";
import { effort, faultsIn } from "../support/effort.ts";
import { scratch } from "../support/folders.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { onPostgres } from "../support/server.ts";

const OUTAGES = effort(1, 15);

/** A move during the outage gets a 503 and leaves no trace, and the same move works afterwards. */
async function ridesOut(server, begin, end) {
  const players = await server.players(2);
  const table = await server.moves(await server.seated({ game: "target-100" }, players), players, "roll x1");
  const socket = await server.socket(`/tables/${table.id}/live`, players[1]);
  await socket.reach(table.seq);
  const move = { move: "roll", seq: table.seq };
  await begin();
  expect(await server.attempt(`/tables/${table.id}/moves`, move, players[1])).toBe("503 unavailable");
  expect(await server.attempt("/players", { name: `Unlucky ${table.id}` })).toBe("503 unavailable");
  socket.send(move);
  expect(await socket.next(({ type }) => type === "refused")).toMatchObject({ status: 503, seq: table.seq });
  await end();
  expect(await eventually(() => server.get(`/tables/${table.id}`).catch(() => null))).toEqual(table);
  expect(socket.events()).toHaveLength(table.seq);
  expect((await server.playOut(table, players)).status).toBe("finished");
}

describe.runIf(spawnSync("prlimit", ["--version"]).status === 0)("on SQLite", () => {
  it("answers 503 while its files cannot grow, and recovers with no restart", async () => {
    const flags = ["--data", scratch()];
    const server = await new ServerProcess(flags).start();
    onTestFinished(() => server.stop());
    const limit = (size) => execFileSync("prlimit", ["--pid", String(server.child.pid), `--fsize=${size}:`]);
    for (let outage = 0; outage < OUTAGES; outage++)
      await ridesOut(
        server,
        () => limit(1),
        () => limit("unlimited"),
      );
    expect(brink(["verify", "--store", ...flags]).status).toBe(0);
  });
});

onPostgres((start) => {
  it("answers 503 while the database is down, and recovers with no restart", async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.remove);
    const server = await start({ url: cluster.url });
    async function crash() {
      cluster.crash();
      expect((await server.request("GET", "/healthz")).status).toBe(503);
      expect((await server.request("GET", "/play/target-100")).status).toBe(200);
    }
    for (let outage = 0; outage < OUTAGES; outage++) {
      let listening = false;
      server.store.onNotice(({ kind }) => {
        listening ||= kind === "missed";
      });
      await ridesOut(server, crash, () => cluster.start());
      await eventually(() => listening, "the listener");
    }
    expect(await faultsIn(server.store)).toEqual([]);
  });

  it("answers 503 when the database reports a full disk", async () => {
    const server = await start();
    const run = (text) => sql.raw(text).execute(server.store.db);
    await run("create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$");
    const onEach = (statement) => Promise.all(["rolls", "sessions"].map((name) => run(statement(name))));
    await ridesOut(
      server,
      () => onEach((name) => `create trigger full_disk before insert on ${name} execute function full_disk()`),
      () => onEach((name) => `drop trigger full_disk on ${name}`),
    );
  });
});

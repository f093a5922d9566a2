import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { eventually } from "../support/client.ts";
import { effort, seededPicks } from "../support/effort.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { withEachStoreFlags } from "../support/server.ts";

const KILLS = effort(2, 100);
const TABLES = 12;

withEachStoreFlags((newStore) => {
  it(`loses nothing that it answered or announced, over ${KILLS} kills under load`, async () => {
    const flags = await newStore();
    const server = await new ServerProcess([...flags, "--no-rate-limit"]).start();
    onTestFinished(() => server.stop());
    const { below } = seededPicks();
    const players = await server.players(3);
    await server.post(
      "/gm/auto-approval",
      { on: true, reason: "Load." },
      JSON.parse(brink(["gm", "GM", "--json", ...flags]).stdout),
    );
    const current = [];
    let [moves, checked] = [0, 0];

    /** Plays until the server dies, noting every answer and announcement. */
    async function play(lane, witnessed) {
      const game = lane % 2 ? "target-100" : "darkhound-jack";
      for (;;) {
        let table = current[lane] && (await server.get(`/tables/${current[lane]}`));
        if (table?.status !== "playing") table = await server.seated({ game }, players.slice(0, lane % 2 ? 2 : 3));
        current[lane] = table.id;
        const witness = { answered: table, watcher: await server.socket(`/tables/${table.id}/live`) };
        witnessed.push(witness);
        while (table.status === "playing") {
          table = await server.move(table, players, table.legal[below(4) === 0 ? table.legal.length - 1 : 0]);
          witness.answered = table;
          moves++;
        }
      }
    }

    for (let kill = 0; kill < KILLS; kill++) {
      const witnessed = [];
      const before = moves;
      const lanes = Array.from({ length: TABLES }, (_, lane) => play(lane, witnessed).catch((error) => error.message));
      await eventually(() => moves > before + 100, "load");
      await setTimeout(below(200));
      await server.stop("SIGKILL");
      // Only the lost connection may have stopped a player, never a refusal.
      expect((await Promise.all(lanes)).filter((reason) => reason.includes('"status"'))).toEqual([]);
      server.traffic.length = 0;
      await server.start();
      for (const { answered, watcher } of witnessed) {
        const announced = watcher.events();
        const { events } = await server.get(`/tables/${answered.id}/events`);
        expect(events.slice(0, announced.length)).toEqual(announced);
        expect(events.length).toBeGreaterThanOrEqual(answered.seq);
        expect((await server.get(`/tables/${answered.id}`)).moves.startsWith(answered.moves.replace(/\?$/, ""))).toBe(
          true,
        );
        checked += announced.length;
      }
    }
    expect(checked).toBeGreaterThan(KILLS * 80);
    expect(JSON.parse(brink(["verify", "--store", "--json", ...flags]).stdout)).toMatchObject({ ok: true, faults: [] });
  });
});

import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { eventually } from "../support/client.ts";
import { withStoreAt } from "../support/databases.ts";
import { effort, seededPicks } from "../support/effort.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { withEachStoreFlags } from "../support/server.ts";
import { atHome, atTheDesk, importing, onOrders, playing, rolling, talking, teaching } from "./loads.ts";

const KILLS = effort(2, 500);

withEachStoreFlags((newStore) => {
  it(`loses nothing that it answered or announced, over ${KILLS} kills under load`, async () => {
    const flags = await newStore();
    const server = await new ServerProcess([...flags, "--no-rate-limit", "--push-hosts", "push.invalid"]).start();
    onTestFinished(() => server.stop());
    const { below } = seededPicks();
    const players = await server.players(3);
    const gm = JSON.parse(brink(["gm", "GM", "--json", ...flags]).stdout);
    await server.post("/gm/auto-approval", { on: true, reason: "Load." }, gm);
    const tables = [1, 2, 3].flatMap(() => [playing("target-100", 2), playing("darkhound-jack", 3)]);
    const loads = [...tables, talking, onOrders, teaching, atHome, rolling, importing, atTheDesk];

    for (let kill = 0; kill < KILLS; kill++) {
      const checks = [];
      const idle = new Set(loads);
      let killed = false;
      const ends = loads.map((load) =>
        load({
          server,
          players,
          gm,
          below,
          later: (check) => checks.push(check),
          count: () => idle.delete(load),
        }).catch(
          // Only the lost connection may stop a load, never a refusal.
          (error) => (killed && !error.message.includes('"status"') ? [] : [idle.clear() ?? error.message]),
        ),
      );
      await eventually(() => idle.size === 0, "every kind of load");
      await setTimeout(below(200));
      killed = true;
      await server.stop("SIGKILL");
      expect((await Promise.all(ends)).flat()).toEqual([]);
      server.traffic.length = 0;
      await server.start();
      expect(checks.length).toBeGreaterThanOrEqual(loads.length);
      await Promise.all(checks.map((check) => check()));
    }

    const audit = brink(["verify", "--store", "--json", ...flags], { timeout: undefined });
    expect(JSON.parse(audit.stdout)).toMatchObject({ ok: true, faults: [] });
    // Faces are added up apart from their rolls, and a kill must neither drop nor repeat one.
    const rolls = await withStoreAt(flags, ({ db }) => db.selectFrom("rolls").select("number").execute());
    const counts = (await server.get("/faces")).dice.flatMap(({ counts }) => counts);
    expect(counts.reduce((all, count) => all + count)).toBe(rolls.length);
  });
});

import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { ROUTES } from "../../src/api/routes.ts";
import { eventually } from "../support/client.ts";
import { withStoreAt } from "../support/databases.ts";
import { effort, seededPicks } from "../support/effort.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { withEachStoreFlags } from "../support/server.ts";
import { CLASS_LOADS } from "./loads/classes.ts";
import { PEOPLE_LOADS } from "./loads/people.ts";
import { TABLE_LOADS } from "./loads/tables.ts";

const KILLS = effort(2, 100);

/** The writes that no load makes. */
const SPARED = {
  findLinkOwner: "stores nothing",
  readJoinOffer: "stores nothing",
  readJoinRequest: "stores nothing",
  findClass: "stores only a count of wrong codes",
  claim: "works once on a site",
  setAutoApproval: "would race with the other loads' approvals",
};

/** Notes each write that the server answers, and gives a list of those that it has not. */
function watchWrites(server) {
  const writes = Object.entries(ROUTES).filter(([id, { method }]) => method === "POST" && !(id in SPARED));
  const unused = new Map(writes.map(([id, { path }]) => [id, new RegExp(`^${path.replace(/:\w+/g, "[^/]+")}$`)]));
  const post = server.post.bind(server);
  server.post = async (path, ...more) => {
    const answer = await post(path, ...more);
    for (const [id, pattern] of unused) if (pattern.test(path)) unused.delete(id);
    return answer;
  };
  return () => [...unused.keys()];
}

withEachStoreFlags((newStore) => {
  it(`loses nothing that it answered or announced, over ${KILLS} kills under load`, async () => {
    const flags = await newStore();
    const server = await new ServerProcess([...flags, "--no-rate-limit", "--push-hosts", "push.invalid"]).start();
    onTestFinished(() => server.stop());
    const { below } = seededPicks();
    const players = await server.players(3);
    const host = JSON.parse(brink(["gm", "GM", "--json", ...flags]).stdout);
    const unusedWrites = watchWrites(server);
    const loads = [...TABLE_LOADS, ...CLASS_LOADS, ...PEOPLE_LOADS];
    // One person's acts take turns, so each load has a GM of its own.
    const gms = await server.players(loads.length);
    for (const { id } of gms) await server.post(`/players/${id}/moderation`, { act: "appoint", reason: "Load." }, host);

    for (let kill = 0; kill < KILLS; kill++) {
      const checks = [];
      const idle = new Set(loads);
      let killed = false;
      const ends = loads.map((load, index) =>
        load({
          server,
          players,
          gm: gms[index],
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

    expect(unusedWrites(), "writes that no load makes").toEqual([]);
    const audit = brink(["verify", "--store", "--json", ...flags], { timeout: undefined });
    expect(JSON.parse(audit.stdout)).toMatchObject({ ok: true, faults: [] });
    // Faces are added up apart from their rolls, and a kill must neither drop nor repeat one.
    const rolls = await withStoreAt(flags, ({ db }) => db.selectFrom("rolls").select("number").execute());
    const counts = (await server.get("/faces")).dice.flatMap(({ counts }) => counts);
    expect(counts.reduce((all, count) => all + count)).toBe(rolls.length);
  });
});

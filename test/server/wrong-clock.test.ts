import { expect, it, onTestFinished, vi } from "vitest";
import { newId } from "../../src/store/ids.ts";
import { readSetting } from "../../src/store/settings.ts";
import { faultsIn } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000];
const CLOCKED = { game: "target-100", clock: 60 };

onEachStore((start) => {
  async function site() {
    const server = await start();
    const players = await server.players(2);
    async function jump(by) {
      server.time.ahead += by;
      await server.timekeeper.sweep();
      await server.timekeeper.sweep();
    }
    const secondsLeft = async ({ id }) => (await server.get(`/tables/${id}/events`)).timeLeft / SECOND;
    return { server, players, jump, secondsLeft };
  }

  it.each([HOUR, 40 * DAY, -HOUR, -40 * DAY])(
    "comes to no harm from a clock that is briefly %d ms out",
    async (error) => {
      const { server, players, jump, secondsLeft } = await site();
      const teacher = await server.post("/classes", {});
      const [before, moved] = [await server.seated(CLOCKED, players), await server.seated(CLOCKED, players)];
      await jump(error);

      await server.moves(await server.get(`/tables/${moved.id}`), players, "roll x1");
      const bot = await server.seated({ game: "target-100", bots: ["sensible"] }, [players[0]]);
      await jump(-error);

      const after = await server.seated(CLOCKED, players);
      for (const table of [before, moved, after]) {
        expect(await secondsLeft(table)).toBeGreaterThan(30);
        expect(await secondsLeft(table)).toBeLessThan(70);
      }
      await server.pass(71 * SECOND);
      const turns = async ({ id }) => (await server.get(`/tables/${id}`)).moves.split(" ").filter(Boolean).length;
      expect(await Promise.all([before, moved, after, bot].map(turns))).toEqual([1, 2, 1, 1]);
      await server.pass(HOUR);
      expect((await server.get(`/classes/${teacher.id}/teacher`, teacher)).id).toBe(teacher.id);
      expect(await faultsIn(server.store)).toEqual([]);
    },
  );

  it("keeps its heartbeat changing, and locks nobody out, after a clock was ahead", async () => {
    const { server, players, jump } = await site();
    await server.post("/me/password", { password: "the right one" }, players[0]);
    const signIn = (password) => server.attempt("/sign-in", { name: players[0].name, password });
    await jump(40 * DAY);
    await signIn("a wrong one");
    await server.store.db.updateTable("attempts").set({ count: 1000 }).execute();
    await jump(-40 * DAY);
    expect(await signIn("the right one")).toBe("200");
    const beats = [];
    for (const step of [5000, -6000, 5000]) {
      await jump(step);
      beats.push(await readSetting(server.store.db, "alive-at"));
    }
    expect(new Set(beats).size).toBe(3);
  });

  it("erases a class that expired while the server was off, once the clock has proved steady", async () => {
    const { server } = await site();
    const teacher = await server.post("/classes", {});
    const stored = () => server.store.db.selectFrom("classes").select("id").execute();
    await server.restart(31 * DAY);
    expect((await server.request("GET", `/api/classes/${teacher.id}/teacher`, undefined, teacher)).status).toBe(404);
    expect(await stored()).toHaveLength(1);
    await server.pass(11 * 60 * SECOND);
    expect(await stored()).toEqual([]);
  });
});

it("goes back to ids of the present after a clock was ahead", () => {
  const clock = vi.spyOn(Date, "now").mockReturnValueOnce(Date.now() + DAY);
  onTestFinished(() => clock.mockRestore());
  const ahead = newId();
  expect(newId() < ahead).toBe(true);
});

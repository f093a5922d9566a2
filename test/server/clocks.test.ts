import { expect, it } from "vitest";
import { onEachStore } from "../support/server.ts";

const [SECOND, DAY] = [1000, 86_400_000];

onEachStore((start) => {
  async function clocked(settings, count = 2) {
    const server = await start();
    const players = await server.players(count);
    const table = await server.seated({ game: "target-100", clock: 60, ...settings }, players);
    const after = async (time) => {
      await server.pass(time);
      return server.get(`/tables/${table.id}`);
    };
    return { server, players, table, after };
  }

  it("plays a cautious turn when time runs out, marks it, and forfeits the third in a row", async () => {
    const { server, players, table, after } = await clocked();
    expect((await after(40 * SECOND)).moves).toBe("");
    let now = await after(21 * SECOND);
    expect(now.moves).toMatch(/^\dx1$/);
    expect((await server.get(`/rolls?table=${table.id}`)).rolls[0].auto).toBe(true);
    await server.moves(now, players, "roll x1");
    now = await after(61 * SECOND);
    await server.moves(now, players, "roll x1");
    expect(await after(61 * SECOND)).toMatchObject({
      status: "finished",
      winners: [1],
      moves: expect.stringMatching(/^(\dx1 ){4}out:0$/),
    });
  });

  it("gives a roll and its choice one clock, and adds as is even where that is not the least", async () => {
    const { server, players, after } = await clocked({ rules: { target: 9.9, multipliers: [0.1, 1] } });
    await server.move(await after(40 * SECOND), players, "roll");
    expect((await after(21 * SECOND)).moves).toMatch(/^\dx1$/);
  });

  it("starts the count again after a player's own move", async () => {
    const { server, players, after } = await clocked();
    for (const own of ["roll x1", "roll x1 roll x1 roll x1", "roll x1", "roll x1"]) {
      await server.moves(await after(61 * SECOND), players, own);
    }
    expect((await after(0)).status).toBe("playing");
  });

  it("stands for a Darkhound Jack player who may, in a game over days", async () => {
    const { server, players, table, after } = await clocked(
      { game: "darkhound-jack", friendly: true, clock: 3 * 86_400 },
      3,
    );
    await server.moves(table, players, "roll roll");
    expect((await after(2 * DAY)).moves).toMatch(/^\d+ \d+$/);
    expect((await after(DAY)).moves).toMatch(/^\d+ \d+ \d+$/);
    expect((await after(3 * DAY)).moves).toMatch(/^\d+ \d+ \d+ stand$/);
  });

  it("charges nobody for a pause, a restart or a sleeping host", async () => {
    const { server, table, after } = await clocked();
    const gm = await server.gm();
    const order = (act) => server.post(`/tables/${table.id}/interventions`, { act, reason: "Tea." }, gm);
    await after(20 * SECOND);
    await order("pause");
    expect(await after(DAY)).toMatchObject({ moves: "", deadline: null });
    await order("resume");
    await server.restart(2 * DAY);
    server.time.ahead += DAY;
    await server.timekeeper.sweep();
    expect((await after(20 * SECOND)).moves).toBe("");
    expect((await after(21 * SECOND)).moves).toMatch(/^\dx1$/);
  });

  it("expires a table that never starts, and never one in play with no clock", async () => {
    const { server, after } = await clocked({ clock: null }, 1);
    const playing = await server.seated({ game: "target-100" }, await server.players(2));
    expect((await after(6 * DAY)).status).toBe("open");
    expect((await after(DAY)).status).toBe("cancelled");
    expect(await server.get(`/tables/${playing.id}`)).toEqual(playing);
  });
});

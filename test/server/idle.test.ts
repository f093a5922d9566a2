import { expect, it, onTestFinished, vi } from "vitest";
import { OrderWatch } from "../../src/server/jobs/order-watch.ts";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { appointGm } from "../../src/store/gms.ts";
import { saveOrders } from "../../src/store/orders.ts";
import { addOutgoing } from "../../src/store/outbox.ts";
import { eventually } from "../support/client.ts";
import { onEachStore, onPostgres } from "../support/server.ts";

const SAFE = { rollBelow: 11, then: "ask", lasts: "game" };

/** The second player's orders will roll as soon as the first has. The watch is the test's own, and has searched once. */
async function waitingTable(server) {
  await server.timekeeper.stop();
  onTestFinished(() => void vi.restoreAllMocks());
  const players = await server.players(3);
  const table = await server.seated({ game: "darkhound-jack", friendly: true, clock: 86_400 }, players);
  await server.post(`/tables/${table.id}/orders`, SAFE, players[1]);
  const watch = new OrderWatch(server.services);
  async function due(limit = 10) {
    await server.services.agenda.read(Date.now());
    return watch.due(limit);
  }
  expect(await due()).toEqual([]);
  /** A move of which no notice comes. */
  const moveUnheard = () =>
    server.store.db
      .insertInto("events")
      .values({ table_id: table.id, seq: table.seq + 1, data: "{}" })
      .execute();
  return { server, players, table, due, moveUnheard };
}

onEachStore((start) => {
  it("finds a table that has moved, until its orders have been played", async () => {
    const { server, players, table, due } = await waitingTable(await start());
    await server.move(table, players, "roll");
    expect([await due(), await due()]).toEqual([[table.id], [table.id]]);
    await server.timekeeper.sweep();
    expect([await due(), (await server.get(`/tables/${table.id}`)).toMove]).toEqual([[], 2]);
  });

  it("finds orders whose server stopped before it could look at them", async () => {
    const { server, players, table, due } = await waitingTable(await start());
    await saveOrders(server.store.db, table.id, { player: players[0].id, rollBelow: 11, then: "ask", round: null });
    expect(await due()).toEqual([table.id]);
  });

  it("finds those of a player whose suspension a command has ended", async () => {
    const { server, players, table, due } = await waitingTable(await start());
    await server.move(table, players, "roll");
    await server.post(`/players/${players[1].id}/moderation`, { act: "suspend", reason: "Why." }, await server.gm());
    expect(await due()).toEqual([]);
    await appointGm(server.store.db, players[1].id, null, "Why.", Date.now());
    expect(await due()).toEqual([table.id]);
  });

  it.each([
    ["notices were lost", ({ store }) => store.write(async (_, notify) => notify({ kind: "missed" }))],
    [
      "a write may have failed",
      ({ store }) => store.write(() => Promise.reject(new StoreUnavailable({}))).catch(() => {}),
    ],
    ["a minute has passed", () => vi.spyOn(performance, "now").mockReturnValue(performance.now() + 60_000)],
  ])("reads all orders only when %s", async (_, happen) => {
    const { server, table, due, moveUnheard } = await waitingTable(await start());
    await moveUnheard();
    expect(await due()).toEqual([]);
    await happen(server);
    expect(await due()).toEqual([table.id]);
  });

  it("forgets no move when the database fails as it is asked", async () => {
    const { server, players, table, due } = await waitingTable(await start());
    await server.move(table, players, "roll");
    await server.store.db.schema.alterTable("events").renameTo("away").execute();
    await expect(due()).rejects.toThrow("events");
    await server.store.db.schema.alterTable("away").renameTo("events").execute();
    expect(await due()).toEqual([table.id]);
  });

  it("searches again at once when more were due than it could take", async () => {
    const { server, players, table } = await waitingTable(await start());
    const second = await server.seated({ game: "darkhound-jack", friendly: true, clock: 86_400 }, players);
    await server.post(`/tables/${second.id}/orders`, SAFE, players[1]);
    for (const each of [table, second]) await server.move(each, players, "roll");
    const restarted = new OrderWatch(server.services);
    expect([await restarted.due(1), await restarted.due(2)].map(({ length }) => length)).toEqual([1, 2]);
  });

  it("lets a job skip its turn only while nothing waits, nothing has changed, and the timekeeper is on time", async () => {
    const { server } = await waitingTable(await start());
    const { agenda, store } = server.services;
    let time = performance.now();
    vi.spyOn(performance, "now").mockImplementation(() => time);
    async function after(change) {
      time++;
      await agenda.read(Date.now());
      await change();
      return agenda.mayHave("outgoing");
    }
    expect([
      await after(() => {}),
      await after(() => store.write(async (_, notify) => notify({ kind: "lobby" }))),
      await after(() => (time += 1000)),
      await after(() => addOutgoing(store.db, "hook", "", 0).then(() => agenda.read(Date.now()))),
    ]).toEqual([false, true, true, true]);
  });
});

onPostgres((start) => {
  it("finds a move that another server made", async () => {
    const { server, players, table, due } = await waitingTable(await start());
    const other = await server.twin();
    await other.timekeeper.stop();
    await other.move(table, players, "roll");
    expect(await eventually(async () => (await due())[0])).toBe(table.id);
  });
});

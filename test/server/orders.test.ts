import { expect, it, onTestFinished, vi } from "vitest";
import { verify } from "../../src/records/verify.ts";
import { Tables } from "../../src/server/streams/tables.ts";
import { faultsIn } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

const SAFE = { rollBelow: 11, then: "ask", lasts: "game" };
const ALL = { rollBelow: 17, then: "stand", lasts: "game" };
const STAND = { rollBelow: 0, then: "stand", lasts: "round" };
const NONE = { rollBelow: 0, then: "ask", lasts: "game" };

onEachStore((start) => {
  async function slowTable(settings = { game: "darkhound-jack", friendly: true }, seats = 3) {
    const server = await start();
    const players = await server.players(seats);
    const { id } = await server.seated({ clock: 86_400, ...settings }, players);
    const path = `/tables/${id}`;
    return {
      ...{ server, players, path },
      order: (seat, orders) => server.post(`${path}/orders`, orders, players[seat]),
      ordersOf: (seat) => server.get(`${path}/orders`, players[seat]),
      read: () => server.timekeeper.sweep().then(() => server.get(path)),
    };
  }

  it("plays a whole game on orders, marked and verifiable, with no turn missed", async () => {
    const { server, path, order, read } = await slowTable();
    for (const seat of [2, 1, 0]) expect(await order(seat, ALL)).toEqual(ALL);
    expect(await read()).toMatchObject({ status: "finished", missed: [0, 0, 0] });
    const moves = (await server.get(`${path}/events`)).events.slice(4);
    expect(new Set(moves.map(({ ordered, auto }) => `${ordered} ${auto}`))).toEqual(new Set(["true undefined"]));
    const record = await server.get(`${path}/record`);
    expect([verify(record).ok, record.rolls.every(({ ordered }) => ordered)]).toEqual([true, true]);
    expect([await faultsIn(server.store), await server.store.db.selectFrom("orders").selectAll().execute()]).toEqual([
      [],
      [],
    ]);
    await expect(order(0, ALL)).rejects.toThrow("game-over");
  });

  it("keeps orders private, makes no move stale by them, and plays them after a crash", async () => {
    const { server, players, path, order, ordersOf, read } = await slowTable();
    const before = await read();
    await order(1, SAFE);
    expect([await read(), await ordersOf(0), await ordersOf(1)]).toEqual([before, NONE, SAFE]);
    expect(await server.attempt(`${path}/orders`, SAFE, await server.player())).toBe("403 not-seated");
    await server.timekeeper.stop();
    expect((await server.move(before, players, "roll")).toMove).toBe(1);
    await server.restart(2 * 86_400_000);
    expect(await read()).toMatchObject({ toMove: 2, missed: [0, 0, 0] });
  });

  it("stands as told in advance, after the roll that it must make, and for that round alone", async () => {
    const { order, ordersOf, read } = await slowTable();
    for (const seat of [0, 1, 2]) await order(seat, STAND);
    expect(await read()).toMatchObject({ round: 2, moves: expect.stringMatching(/^(\d+ ){3}stand stand stand$/) });
    expect(await ordersOf(0)).toEqual(NONE);
  });

  it("ends an order to stand once it is carried out, and takes none for a hand that is over", async () => {
    const { server, players, order, ordersOf, read } = await slowTable();
    await server.moves(await read(), players, "roll roll roll");
    await order(0, STAND);
    expect([(await read()).toMove, await ordersOf(0), await order(0, STAND)]).toEqual([1, NONE, NONE]);
    await order(0, SAFE);
    for (const late of [STAND, { ...ALL, lasts: "round" }, { ...STAND, round: 2 }])
      expect([await order(0, late), await ordersOf(0)]).toEqual([SAFE, SAFE]);
  });

  it.each([
    ["carried out", "roll roll roll", 0],
    ["waiting", "roll roll roll", 2],
    ["given for the round after", "roll roll roll stand stand stand", 0],
  ])("ends a round's order that is %s with a void, and keeps the game's", async (_, moves, seat) => {
    const { server, players, path, order, ordersOf, read } = await slowTable();
    const gm = await server.gm();
    const rule = (act, more?) => server.post(`${path}/interventions`, { act, reason: "Why.", ...more }, gm);
    await server.moves(await read(), players, moves);
    await server.timekeeper.stop();
    await order(seat, STAND);
    await rule("pause");
    await order(1, SAFE);
    await rule("void", { round: 1 });
    expect([await ordersOf(seat), await ordersOf(1)]).toEqual([NONE, SAFE]);
    expect(await server.store.db.selectFrom("orders").select("round").execute()).toEqual([{ round: null }]);
    await rule("resume");
    expect((await read()).moves).toBe("");
  });

  it("takes no order for a hand that was voided while the order was on its way", async () => {
    const { server, players, path, order, read } = await slowTable();
    const gm = await server.gm();
    await server.moves(await read(), players, "roll roll roll");
    await server.timekeeper.stop();
    const { tables } = server.services;
    const stale = await tables.read(path.split("/")[2]);
    await server.post(`${path}/interventions`, { act: "void", round: 1, reason: "Why." }, gm);
    vi.spyOn(tables, "read").mockResolvedValueOnce(stale);
    expect([await order(0, STAND), (await read()).moves]).toEqual([NONE, ""]);
  });

  it("passes none to a substitute, and plays none while paused or suspended", async () => {
    const { server, players, path, order, read } = await slowTable();
    const [gm, substitute] = [await server.gm(), await server.player()];
    const rule = (act, more?) => server.post(`${path}/interventions`, { act, reason: "Why.", ...more }, gm);
    const moderate = (act) => server.post(`/players/${players[0].id}/moderation`, { act, reason: "Why." }, gm);
    await rule("pause");
    for (const seat of [0, 1]) await order(seat, ALL);
    await rule("substitute", { seat: 1, player: substitute.id });
    await moderate("suspend");
    await rule("resume");
    expect((await read()).moves).toBe("");
    await moderate("reinstate");
    expect((await read()).toMove).toBe(1);
    expect(await server.get(`${path}/orders`, substitute)).toEqual(NONE);
  });

  it("makes no move by orders that were cancelled just before it was stored", async () => {
    const { server, order, read } = await slowTable();
    // It could rightly play the orders before they are cancelled.
    await server.timekeeper.stop();
    const { act } = Tables.prototype;
    const spy = vi.spyOn(Tables.prototype, "act").mockImplementationOnce(async function (...given) {
      await order(0, NONE);
      return act.call(this, ...given);
    });
    onTestFinished(() => spy.mockRestore());
    await order(0, ALL);
    expect((await read()).moves).toBe("");
  });

  it("plays out a bust hand of Target 100, and no other", async () => {
    const { server, players, order, read } = await slowTable({ game: "target-100", rules: { target: 9, rolls: 3 } }, 2);
    await order(0, { rollBelow: 0, then: "stand", lasts: "game" });
    await server.moves(await read(), players, "roll x10");
    for (let turn = 0; turn < 3; turn++) {
      const table = await read();
      expect(table).toMatchObject({ round: 1, toMove: 1 });
      await server.moves(table, players, "roll x1");
    }
    expect((await read()).round).toBe(2);
  });
});

import { expect } from "vitest";
import { eventually } from "../../support/client.ts";
import { reason } from "../../support/community.ts";
import { expectCount, newName, tracked } from "./checks.ts";

const FRIENDLY = { game: "darkhound-jack", friendly: true };

/** It carries on at the table that it had before the kill. */
function playing(settings, seats) {
  const current = new WeakMap();
  return async ({ server, players, gm, below, later, count }) => {
    for (;;) {
      let table = current.has(server) && (await server.get(`/tables/${current.get(server)}`));
      if (table?.status !== "playing") table = await server.seated(settings, players.slice(0, seats));
      if (table.status === "awaiting-approval") table = await server.post(`/tables/${table.id}/approval`, {}, gm);
      current.set(server, table.id);
      const watcher = await server.socket(`/tables/${table.id}/live`);
      later(async () => {
        const announced = watcher.events();
        const { events } = await server.get(`/tables/${table.id}/events`);
        expect(events.slice(0, announced.length)).toEqual(announced);
        expect(events.length).toBeGreaterThanOrEqual(table.seq);
        expect((await server.get(`/tables/${table.id}`)).moves.startsWith(table.moves.replace(/\?$/, ""))).toBe(true);
        // A kill between a cut and its roll must not leave the die in the air.
        await eventually(async () => {
          const { status, toCut, legal } = await server.get(`/tables/${table.id}`);
          return status !== "playing" || toCut !== null || legal.length > 0;
        }, "someone to be awaited");
      });
      while (table.status === "playing") {
        table = await server.step(table, players, table.legal[below(4) === 0 ? table.legal.length - 1 : 0]);
        count();
      }
    }
  };
}

async function talking({ server, players: [ann, ben], later, count }) {
  for (;;) {
    const path = `/tables/${(await server.seated(FRIENDLY, [ann, ben])).id}`;
    let [said, ordered] = [0, 0];
    later(async () => {
      const { lines } = await server.get(`${path}/talk`, ann);
      expectCount(lines.length, said);
      expect(lines.map(({ text }) => text)).toEqual(lines.map((_, index) => `Line ${index}`));
      expectCount((await server.get(`${path}/orders`, ben)).rollBelow, ordered);
    });
    while (said < 20) {
      await server.post(`${path}/talk`, { text: `Line ${said}` }, ann);
      said++;
      await server.post(`${path}/orders`, { rollBelow: said, then: "ask", lasts: "game" }, ben);
      ordered++;
      count();
    }
  }
}

async function onOrders({ server, players, later, count }) {
  for (;;) {
    const path = `/tables/${(await server.seated(FRIENDLY, players)).id}`;
    const order = (player) => server.post(`${path}/orders`, { rollBelow: 17, then: "stand", lasts: "game" }, player);
    for (const player of players.slice(1)) await order(player);
    // Once the first player's orders have made a move, nobody has to do anything more.
    later(() =>
      eventually(async () => {
        const { status, moves } = await server.get(path);
        return status === "finished" || moves === "";
      }, "a game on orders to end"),
    );
    count();
    await order(players[0]);
  }
}

/** All that happens at a table besides its moves. */
async function aroundATable({ server, players: [ann, ben], gm, later, count }) {
  for (;;) {
    const { id } = await server.seated(FRIENDLY, [ann, ben]);
    const path = `/tables/${id}`;
    const first = { seats: 2, status: "open", paused: false, title: null, called: false, rematch: false };
    const act = tracked(later, first, async () => {
      const { seats, status, paused, rematch } = await server.get(path);
      const [{ title }, { calls }] = [await server.get(`${path}/talk`, gm), await server.get("/gm/desk", gm)];
      const called = calls.some(({ table }) => table === id);
      if (called) await server.post(`${path}/calls/close`, {}, gm);
      // Its table is made in a second step, which asking again completes.
      if (rematch) expect((await server.post(`${path}/rematch`, {}, ann)).id).toBe(rematch);
      return { seats: seats.length, status, paused, title: title?.text ?? null, called, rematch: rematch !== null };
    });
    const post = (change, route, body, by) => act(change, () => server.post(`${path}/${route}`, body, by));
    await post({ seats: 1 }, "leave", {}, ben);
    await post({ seats: 2 }, "seats", { salt: "b" }, ben);
    await post({ seats: 3, status: "playing" }, "bots", { strength: "perfect" }, ann);
    await post({ title: "Load" }, "title", { text: "Load" }, ann);
    const line = (await server.get(`${path}/talk`, gm)).title.id;
    await post({ title: null }, "talk/hiding", { line, reason }, gm);
    await post({ called: true }, "calls", { message: "Help." }, ann);
    await post({ called: false }, "calls/close", {}, gm);
    await post({ paused: true }, "interventions", { act: "pause", reason }, gm);
    await post({}, "resignation", {}, ben);
    await post({ status: "finished", paused: false }, "resignation", {}, ann);
    const rematch = `/tables/${(await post({ rematch: true }, "rematch", {}, ann)).id}`;
    const free = tracked(later, { kept: 2 }, async () => ({ kept: (await server.get(rematch)).kept.length }));
    await free({ kept: 1 }, () => server.post(`${rematch}/free-seat`, {}, ben));
    count();
  }
}

/** One tournament is given up, and the next is played to its end. After a kill, the one in hand must still get there. */
async function inTournament({ server, gm, later, count }) {
  const players = await server.players(4);
  for (const { id } of (await server.get("/tournaments")).running)
    await server.attempt(`/tournaments/${id}/cancellation`, { reason }, gm);

  async function open() {
    const { id } = await server.post("/tournaments", { name: newName("Cup"), rounds: 2, clock: 86_400 }, gm);
    const path = `/tournaments/${id}`;
    const act = tracked(later, { status: "open", entrants: 0 }, async () => {
      const { status, entrants, rounds, champions } = await finish(path);
      if (status === "finished") expect([rounds.length, champions.length]).toEqual([2, 1]);
      return { status: status === "finished" ? "playing" : status, entrants };
    });
    return {
      path,
      post: (change, route, by, body = {}) => act(change, () => server.post(`${path}/${route}`, body, by)),
    };
  }

  /** At each table the first player wins, since the others resign. */
  async function finish(path) {
    for (;;) {
      const tournament = await server.get(path);
      if (tournament.status !== "playing") return tournament;
      for (const { id, awaited, left, players: drawn } of tournament.rounds.at(-1).tables) {
        const among = (ids) => players.filter((player) => ids.includes(player.id));
        for (const player of among(awaited)) await server.post(`/tables/${id}/seats`, { salt: "a" }, player);
        for (const player of among(drawn.slice(1).filter((each) => !left.includes(each))))
          await server.post(`/tables/${id}/resignation`, {}, player);
      }
    }
  }

  for (;;) {
    const dropped = await open();
    await dropped.post({ entrants: 1 }, "entries", players[0]);
    await dropped.post({ entrants: 0 }, "withdrawal", players[0]);
    await dropped.post({ status: "cancelled" }, "cancellation", gm, { reason });
    const { path, post } = await open();
    for (const [index, player] of players.entries()) await post({ entrants: index + 1 }, "entries", player);
    await post({ status: "playing" }, "start", gm);
    count();
    await finish(path);
  }
}

async function rolling({ server, players: [ann], later, count }) {
  for (;;) {
    const { number, secret } = await server.post("/rolls", { dice: "d20", salt: "a" }, ann);
    later(async () => expect(await server.get(`/players/${ann.id}/rolls/${number}/record`)).toMatchObject({ secret }));
    count();
  }
}

export const TABLE_LOADS = [
  ...[undefined, "everyone"].flatMap((cut) => [
    playing({ game: "target-100" }, 2),
    playing({ game: "darkhound-jack", cut }, 3),
  ]),
  talking,
  onOrders,
  aroundATable,
  inTournament,
  rolling,
];

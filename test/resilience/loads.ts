// What goes on while a server is killed. Each load runs until its connection is lost. `later` takes a check for after
// the restart: all that was answered or announced is there, and what was under way is there whole or not at all.
import { createECDH } from "node:crypto";
import { expect } from "vitest";
import { eventually } from "../support/client.ts";

const DAY = 86_400_000;
const FRIENDLY = { game: "darkhound-jack", friendly: true };

/** One write may have been stored and not answered. */
const expectCount = (stored, answered) => expect([answered, answered + 1]).toContain(stored);

/** It carries on at the table that it had before the kill. */
export function playing(game, seats) {
  let current = null;
  return async ({ server, players, below, later, count }) => {
    for (;;) {
      let table = current && (await server.get(`/tables/${current}`));
      if (table?.status !== "playing") table = await server.seated({ game }, players.slice(0, seats));
      current = table.id;
      const watcher = await server.socket(`/tables/${table.id}/live`);
      later(async () => {
        const announced = watcher.events();
        const { events } = await server.get(`/tables/${table.id}/events`);
        expect(events.slice(0, announced.length)).toEqual(announced);
        expect(events.length).toBeGreaterThanOrEqual(table.seq);
        expect((await server.get(`/tables/${table.id}`)).moves.startsWith(table.moves.replace(/\?$/, ""))).toBe(true);
      });
      while (table.status === "playing") {
        table = await server.move(table, players, table.legal[below(4) === 0 ? table.legal.length - 1 : 0]);
        count();
      }
    }
  };
}

export async function talking({ server, players: [ann, ben], later, count }) {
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

export async function onOrders({ server, players, later, count }) {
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

async function newClass(server) {
  const teacher = await server.post("/classes", { rules: { rolls: 2 } });
  const path = `/classes/${teacher.id}`;
  const teach = (command) => server.post(`${path}/teacher`, command, teacher);
  const { beat } = await teach({ act: "enrol", labels: ["Ann"] });
  const pupil = { token: (await server.post(`${path}/cards`, {}, teacher)).cards[0].card };
  return { teacher, path, teach, pupil, beat };
}

export async function teaching({ server, later, count }) {
  let { teacher, path, teach, pupil, beat } = await newClass(server);
  const watcher = await server.socket(`${path}/teacher/live`, teacher);
  let sums = 0;
  later(async () => {
    const view = await server.get(`${path}/teacher`, teacher);
    expectCount(view.beat, beat);
    expect(view.seq).toBeGreaterThanOrEqual(watcher.messages.at(-1)?.view.seq ?? 0);
    // A lesson is in hand or put away, never both or neither.
    const { sums: stored, rightFirstTime, missed } = await server.get(`${path}/report/0`, teacher);
    expectCount(stored, sums);
    expect([rightFirstTime, missed]).toEqual([stored, 0]);
  });
  for (;;) {
    await server.post(`${path}/pupil/arrival`, {}, pupil);
    for (const answer of ["30", "60"]) {
      ({ beat } = await teach({ act: "roll", face: 3, beat }));
      await server.post(`${path}/pupil`, { multiplier: 10, beat }, pupil);
      await server.post(`${path}/pupil/sums`, { answer, beat }, pupil);
      sums++;
      count();
      ({ beat } = await teach({ act: "reveal", beat }));
    }
    ({ beat } = await teach({ act: "next-lesson", beat }));
  }
}

export async function atHome({ server, later, count }) {
  const { teacher, path, pupil } = await newClass(server);
  for (;;) {
    const dueAt = new Date(Date.now() + DAY).toISOString();
    const { id } = await server.post(`${path}/homework`, { kind: "rounds", count: 6, dueAt }, teacher);
    let view = await server.get(`${path}/homework/${id}`, pupil);
    later(async () => {
      const stored = await server.get(`${path}/homework/${id}`, pupil);
      expectCount(stored.step, view.step);
      const [seen, kept] = [view, stored].map(({ rounds }) => rounds.flatMap(({ faces }) => faces));
      expect(kept.slice(0, seen.length)).toEqual(seen);
    });
    while (view.step < 12) {
      view = await server.post(`${path}/homework/${id}/steps`, { step: view.step, multipliers: [1] }, pupil);
      count();
    }
  }
}

export async function rolling({ server, players: [ann], later, count }) {
  for (;;) {
    const { number, secret } = await server.post("/rolls", { dice: "d20", salt: "a" }, ann);
    later(async () => expect(await server.get(`/players/${ann.id}/rolls/${number}/record`)).toMatchObject({ secret }));
    count();
  }
}

let sheets = 0;

export async function importing({ server, gm, later, count }) {
  for (;;) {
    const names = ["a", "b", "c"].map((letter) => `Member ${sheets}${letter}`);
    sheets++;
    let answered = false;
    later(async () => {
      const found = await Promise.all(names.map((name) => server.request("GET", `/api/players?name=${name}`)));
      const levels = found.map(({ body }) => body.level);
      expect(levels).toEqual(Array(3).fill(answered || levels[0] ? 2 : undefined));
    });
    await server.post("/gm/members", { sheet: ["name,level", ...names.map((name) => `${name},2`)].join("\n") }, gm);
    answered = true;
    count();
  }
}

/** A season with no game is deleted as it closes. The subscriber has no table, so nothing is ever sent. */
export async function atTheDesk({ server, gm, later, count }) {
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "a".repeat(22) };
  const member = await server.player();
  const seasons = async () => (await server.get("/seasons")).seasons.map(({ id }) => id);
  const close = (id) => server.post(`/seasons/${id}/closing`, { reason: "Load." }, gm);
  for (const id of await seasons()) await close(id);
  let [open, closed] = [undefined, undefined];
  later(async () => {
    if (open) expect(await seasons()).toEqual([open]);
    expect(await seasons()).not.toContain(closed);
  });
  for (;;) {
    const dates = { startsAt: "2900-01-01T00:00:00Z", endsAt: "2901-01-01T00:00:00Z" };
    const { id } = await server.post("/seasons", { name: "Load", ...dates }, gm);
    open = id;
    await server.post("/me/push", { endpoint: `https://push.invalid/${member.id}`, keys }, member);
    open = undefined;
    await close(id);
    closed = id;
    count();
  }
}

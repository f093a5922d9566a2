import { expect, it } from "vitest";
import { Chain, rollFault } from "../../src/dice/chain.ts";
import { parseMoves } from "../../src/games/notation.ts";
import { target100 } from "../../src/games/target-100/referee.ts";
import { findSecret } from "../../src/store/tables.ts";
import { chainLength } from "../../src/table/table.ts";
import { onEachStore } from "../support/server.ts";

const TARGET = { game: "target-100" };
const JACK = { game: "darkhound-jack" };

onEachStore((start) => {
  it("plays a game to its end, with a record and an archive that agree", async () => {
    const server = await start();
    const players = await server.players(2);
    const opened = await server.post("/tables", TARGET, players[0]);
    expect(opened).toMatchObject({ status: "open", seats: [], moves: "", toMove: null, legal: [], winners: [] });

    const table = await server.playOut(await server.seated(TARGET, players), players);
    expect(table.commitment).not.toBe(opened.commitment);
    expect(parseMoves(target100(), table.moves).value.position.winners).toEqual(table.winners);
    const record = await server.get(`/tables/${table.id}/record`);
    expect(record).toMatchObject({ format: "brink/1", moves: table.moves, salts: players.map(({ id }) => id) });
    record.rolls.forEach((roll, index) => {
      const previous = record.rolls[index - 1]?.link ?? table.commitment;
      expect(rollFault(previous, roll, record.salts, target100().faces)).toBeNull();
    });
    const { rolls } = await server.get(`/rolls?table=${table.id}`);
    expect(rolls.map(({ link }) => link).reverse()).toEqual(record.rolls.map(({ link }) => link));
    expect(rolls.at(-1)).toMatchObject({ player: { name: players[0].name }, round: 1, dice: "d6", number: 1 });
  });

  it("gives the last seat to exactly one, and tells the others", async () => {
    const server = await start();
    const [first, ...rivals] = await server.players(9);
    const { id } = await server.seated(TARGET, [first]);
    const answers = await Promise.all(
      rivals.map((rival) => server.attempt(`/tables/${id}/seats`, { salt: "a" }, rival)),
    );
    expect(answers.sort()).toEqual(["200", ...Array(7).fill("409 table-full")]);
  });

  it("moves once for a repeated request", async () => {
    const server = await start();
    const players = await server.players(2);
    const { id, seq } = await server.seated(TARGET, players);
    const roll = () => server.attempt(`/tables/${id}/moves`, { move: "roll", seq }, players[0]);
    expect((await Promise.all([roll(), roll(), roll()])).sort()).toEqual(["200", "409 stale-seq", "409 stale-seq"]);
  });

  it("refuses what is not the caller's to do, and changes nothing", async () => {
    const server = await start();
    const [ann, bob, stranger] = await server.players(3);
    const table = await server.seated(TARGET, [ann, bob]);
    const { id, seq } = table;
    for (const [path, body, player, answer] of [
      ["moves", { move: "roll", seq }, undefined, "401 not-signed-in"],
      ["moves", { move: "roll", seq }, { token: "forged" }, "401 not-signed-in"],
      ["moves", { move: "roll", seq }, stranger, "403 not-seated"],
      ["moves", { move: "roll", seq }, bob, "409 out-of-turn"],
      ["moves", { move: "x10", seq }, ann, "409 illegal-move"],
      ["moves", { move: "win", seq }, ann, "400 unknown-move"],
      ["moves", { move: "roll", seq, face: 6 }, ann, "400 bad-input"],
      ["moves", { move: "roll" }, ann, "400 bad-input"],
      ["seats", { salt: "a,b" }, stranger, "400 bad-input"],
      ["seats", { salt: "a" }, ann, "409 already-seated"],
      ["leave", {}, ann, "409 already-started"],
      ["resignation", {}, stranger, "403 not-seated"],
      ["approval", {}, ann, "403 not-gm"],
      ["rematch", {}, ann, "409 not-finished"],
    ]) {
      expect(await server.attempt(`/tables/${id}/${path}`, body, player), JSON.stringify([path, body])).toBe(answer);
    }
    expect(await server.get(`/tables/${id}`)).toEqual(table);
  });

  it("lists open tables in the lobby, unless they are unlisted, and frees a seat that is left", async () => {
    const server = await start();
    const [ann, bob] = await server.players(2);
    const { id } = await server.seated(TARGET, [ann]);
    await server.seated({ ...TARGET, unlisted: true }, [bob]);
    expect((await server.get("/lobby")).open.map((table) => table.id)).toEqual([id]);
    expect((await server.post(`/tables/${id}/leave`, {}, ann)).seats).toEqual([]);
    expect((await server.get("/me/tables", ann)).tables).toEqual([]);
  });

  it("ends on a resignation, and gives everyone one rematch with the seats rotated", async () => {
    const server = await start();
    const [ann, bob, stranger] = await server.players(3);
    const old = await server.seated(TARGET, [ann, bob]);
    expect(await server.post(`/tables/${old.id}/resignation`, {}, ann)).toMatchObject({
      status: "finished",
      winners: [1],
    });
    const [one, other] = await Promise.all(
      [ann, bob].map((player) => server.post(`/tables/${old.id}/rematch`, {}, player)),
    );
    expect(other).toEqual(one);
    expect(one.commitment).not.toBe(old.commitment);
    expect(await server.attempt(`/tables/${old.id}/rematch`, {}, stranger)).toBe("403 not-seated");
    expect(await server.attempt(`/tables/${one.id}/seats`, { salt: "c" }, stranger)).toBe("409 seats-reserved");
    await server.post(`/tables/${one.id}/seats`, { salt: "a" }, ann);
    const full = await server.post(`/tables/${one.id}/seats`, { salt: "b" }, bob);
    expect(full.seats.map(({ id }) => id)).toEqual([bob.id, ann.id]);
    expect((await server.get(`/tables/${one.id}/record`)).salts).toEqual(["b", "a"]);
  });

  it("holds Darkhound Jack for a GM, then raises a level with the roll that earns it", async () => {
    const server = await start();
    const [players, gm] = [await server.players(3), await server.gm()];
    const waiting = await server.riggedForJack(players);
    expect(waiting).toMatchObject({ status: "awaiting-approval", toMove: null, legal: [] });
    const early = { move: "roll", seq: waiting.seq };
    expect(await server.attempt(`/tables/${waiting.id}/moves`, early, players[0])).toBe("409 not-approved");
    expect((await server.get("/gm/desk", gm)).queue).toEqual([waiting]);

    const table = await server.moves(
      await server.post(`/tables/${waiting.id}/approval`, {}, gm),
      players,
      "roll roll roll",
    );
    expect((await server.get(`/players/${players[0].id}`)).level).toBe(0);
    await server.move(table, players, "roll");
    expect(await server.get(`/players/${players[0].id}`)).toEqual({
      id: players[0].id,
      name: players[0].name,
      level: 1,
    });
  });

  it("keeps no roll whose level could not be written", async () => {
    const server = await start();
    const [players, gm] = [await server.players(3), await server.gm()];
    const { id } = await server.riggedForJack(players);
    const table = await server.moves(await server.post(`/tables/${id}/approval`, {}, gm), players, "roll roll roll");
    await server.store.db.schema.dropTable("ledger").execute();
    await expect(server.move(table, players, "roll")).rejects.toThrow("internal");
    expect((await server.get(`/tables/${id}`)).seq).toBe(table.seq);
    expect((await server.get(`/rolls?table=${id}`)).rolls).toHaveLength(3);
    expect((await server.get(`/players/${players[0].id}`)).level).toBe(0);
  });

  it("starts a friendly table at once, and gives no level there", async () => {
    const server = await start();
    const players = await server.players(3);
    const table = await server.moves(
      await server.riggedForJack(players, { friendly: true }),
      players,
      "roll roll roll roll",
    );
    expect(table.wins).toEqual([1, 0, 0]);
    expect((await server.get(`/players/${players[0].id}`)).level).toBe(0);
  });

  it("closes a declined table", async () => {
    const server = await start();
    const gm = await server.gm();
    const { id } = await server.seated(JACK, await server.players(3));
    const declined = await server.post(`/tables/${id}/interventions`, { act: "decline", reason: "Not tonight." }, gm);
    expect(declined.status).toBe("cancelled");
    expect(await server.attempt(`/tables/${id}/approval`, {}, gm)).toBe("409 game-over");
  });

  it("passes the turn on when the mover resigns", async () => {
    const server = await start();
    const players = await server.players(3);
    const { id } = await server.seated({ ...JACK, friendly: true }, players);
    expect(await server.post(`/tables/${id}/resignation`, {}, players[0])).toMatchObject({
      status: "playing",
      toMove: 1,
    });
    expect(await server.attempt(`/tables/${id}/resignation`, {}, players[0])).toBe("409 not-in-game");
  });

  it("carries on after a restart, and one damaged table harms no other", async () => {
    const server = await start();
    const players = await server.players(2);
    const sound = await server.moves(await server.seated(TARGET, players), players, "roll x10 roll");
    const damaged = await server.seated(TARGET, players);
    await server.store.db.updateTable("events").set({ data: '{"ty' }).where("table_id", "=", damaged.id).execute();
    await server.restart();
    expect((await server.request("GET", `/api/tables/${damaged.id}`)).body.code).toBe("table-damaged");
    expect((await server.get("/lobby")).playing).toEqual([sound]);
    expect((await server.playOut(sound, players)).status).toBe("finished");
  });

  it("never sends a link that has not been rolled", async () => {
    const server = await start({ rateLimit: false });
    const [players, gm] = [await server.players(2), await server.gm()];
    const opened = await server.seated(TARGET, players);
    const { id } = opened;
    const watcher = await server.socket(`/tables/${id}/live`, gm);
    await watcher.reach((await server.moves(opened, players, "roll x1 roll x10 roll")).seq);
    for (const route of Object.keys((await server.get("/openapi.json")).paths)) {
      const path = route.replace("{id}", route.includes("tables/{id}") ? id : players[0].id);
      for (const number of [3, 4]) await server.request("GET", path.replace("{number}", number), undefined, gm);
    }
    const length = chainLength(target100());
    const chain = new Chain(await findSecret(server.store.db, id), length);
    const traffic = server.traffic.join();
    const sent = Array.from({ length: length + 1 }, (_, index) => index).filter((index) =>
      traffic.includes(chain.link(index)),
    );
    expect(sent).toEqual([0, 1, 2, 3]);
  });
});

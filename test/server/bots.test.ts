import { expect, it } from "vitest";
import { review } from "../../src/analysis/review.ts";
import { parseMoves } from "../../src/games/notation.ts";
import { findGame } from "../../src/games/registry.ts";
import { verify } from "../../src/records/verify.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  async function playOut(server, id, player) {
    for (;;) {
      const table = await server.get(`/tables/${id}`);
      if (table.status !== "playing") return table;
      if (table.seats[table.toMove].id === player.id) await server.move(table, [player], table.legal.at(-1));
      else await server.pass(3000);
    }
  }

  it("plays perfectly, carries on after a restart and stays for a rematch", async () => {
    const server = await start();
    const ann = await server.player("Ann");
    const opened = await server.seated({ game: "target-100", bots: ["perfect"] }, [ann]);
    expect(opened).toMatchObject({ status: "playing", moves: "", seats: [{ name: "Oracle (bot)" }, { name: "Ann" }] });
    await server.restart();
    const table = await playOut(server, opened.id, ann);
    const game = findGame(table).value;
    expect(review(game, parseMoves(game, table.moves).value.steps).seats[0].ownPlay).toBeCloseTo(0, 9);
    const record = await server.get(`/tables/${table.id}/record`);
    expect([record.salts, verify(record).ok]).toEqual([[ann.id], true]);
    const next = await server.post(`/tables/${table.id}/rematch`, {}, ann);
    expect((await server.post(`/tables/${next.id}/seats`, { salt: "a" }, ann)).seats.map(({ name }) => name)).toEqual([
      "Ann",
      "Oracle (bot)",
    ]);
  });

  it("takes a human's time over a move", async () => {
    const now = Date.now();
    const server = await start({ now: () => now });
    const { id } = await server.seated({ game: "target-100", bots: ["beginner"] }, [await server.player()]);
    await server.timekeeper.sweep();
    expect((await server.get(`/tables/${id}`)).moves).toBe("");
  });

  it("fills free seats at friendly tables only, and two of a kind can play", async () => {
    const server = await start();
    const [ann, stranger] = await server.players(2);
    const ranked = await server.seated({ game: "darkhound-jack" }, [ann]);
    expect(await server.attempt(`/tables/${ranked.id}/bots`, { strength: "sensible" }, ann)).toBe("409 not-friendly");
    expect(await server.attempt("/tables", { game: "target-100", bots: ["perfect", "perfect"] }, ann)).toBe(
      "400 bad-input",
    );
    expect(await server.attempt("/players", { name: "Ann (BOT)" })).toBe("409 name-taken");
    const { id, friendly } = await server.seated({ game: "darkhound-jack", bots: [null, "sensible"] }, [ann]);
    expect(friendly).toBe(true);
    expect(await server.attempt(`/tables/${id}/bots`, { strength: "sensible" }, stranger)).toBe("403 not-seated");
    await server.post(`/tables/${id}/bots`, { strength: "sensible" }, ann);
    expect((await playOut(server, id, ann)).status).toBe("finished");
  });
});

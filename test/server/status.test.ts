import { expect, it, onTestFinished } from "vitest";
import { ROUTES } from "../../src/api/routes.ts";
import { range } from "../../src/core/lists.ts";
import { classOn } from "../support/classes.ts";
import { eventually } from "../support/client.ts";
import { pushService } from "../support/push-service.ts";
import { onEachStore, onPostgres } from "../support/server.ts";
import { failing, fatten, healthOf } from "../support/upkeep.ts";

onEachStore((start) => {
  it("shows a GM, and nobody else, the version and the storage", async () => {
    const server = await start();
    expect(await server.get("/gm/status", await server.gm())).toMatchObject({
      version: expect.stringMatching(/^\d+\.\d+\.\d+/),
      ...{ servers: 1, backups: false, lastBackup: null, failing: [], webhook: "none" },
      storage: { used: expect.any(Number), free: server.sharesDatabase ? null : expect.any(Number) },
    });
    expect((await server.request("GET", "/api/gm/status", undefined, await server.player())).status).toBe(403);
  });

  it("refuses new things when storage is nearly full, and lets games, lessons and deletions go on", async () => {
    const server = await start();
    server.options = { maxStorage: Math.ceil((await server.store.size()).used / 0.75) + 1_500_000 };
    await server.restart();
    const [gm, players, room] = [await server.gm(), await server.players(2), await classOn(server, ["Annabel"])];
    const table = await server.seated({ game: "target-100" }, players);
    // PostgreSQL compresses the filler.
    while (!(await server.services.health.status()).storage.nearlyFull) {
      const id = `filler${Math.random()}`;
      await fatten(server.store.db, id, server.sharesDatabase ? 20 : 1);
    }
    await server.skip(1000);

    const made = {
      makePlayer: [{ name: "Late" }],
      makeTable: [{ game: "target-100" }, gm],
      rematch: [{}, players[0]],
      talk: [{ text: "Hello" }, players[0]],
      roll: [{ dice: "d6", salt: "a" }, gm],
      makeClass: [{}],
      setHomework: [{ kind: "rounds", count: 2, dueAt: room.inDays(7) }, room.teacher],
      importMembers: [{ sheet: "Name\nCy" }, gm],
    };
    for (const [id, request] of Object.entries(made)) {
      const path = ROUTES[id].path.replace("/classes/:id", room.path).replace(":id", table.id);
      expect(await server.attempt(path, ...request), id).toBe("507 storage-full");
    }
    expect([await failing(server), await healthOf(server)]).toEqual([["disk"], 200]);
    expect((await server.playOut(table, players)).status).toBe("finished");
    await room.turn(3, 1);
    await server.post(`${room.path}/deletion`, {}, room.teacher);
    await server.post("/me/deletion", {}, players[0]);
  });

  it("says that push is failing only after a run of failures, and until one is taken", async () => {
    const service = await pushService();
    onTestFinished(service.close);
    const server = await start({ pushHosts: [service.host] });
    const players = await server.players(2);
    const phone = service.phone(403, "BadJwtToken");
    await server.post("/me/push", phone.subscription, players[0]);
    const seen = [];
    for (const count of range(6)) {
      if (count === 5) phone.status = 201;
      await server.seated({ game: "target-100", clock: 86_400 }, players);
      await eventually(async () => !(await server.store.db.selectFrom("outbox").select("id").executeTakeFirst()));
      seen.push((await failing(server)).join());
    }
    expect(seen).toEqual(["", "", "", "", "push", ""]);
  });
});

onPostgres((start) => {
  it("shows what is failing on another server", async () => {
    const one = await start();
    const other = await one.twin();
    other.services.health.watch(() => ({ what: "timekeeper", reason: "Stuck." }));
    await eventually(async () => (await failing(one)).includes("timekeeper"));
    expect(await healthOf(one)).toBe(200);
    await other.stop();
    expect(await failing(one)).toEqual([]);
  });
});

import { sql } from "kysely";
import { expect, it } from "vitest";
import { openPostgres } from "../../src/store/postgres.ts";
import { eventually } from "../support/client.ts";
import { newDatabase } from "../support/databases.ts";
import { faultsIn } from "../support/effort.ts";
import { receiver } from "../support/receiver.ts";
import { onPostgres } from "../support/server.ts";

const TARGET = { game: "target-100" };

onPostgres((start) => {
  it("migrates once when servers start together", async () => {
    const url = await newDatabase();
    const stores = await Promise.all(Array.from({ length: 5 }, () => openPostgres(url)));
    expect(await stores[4].db.selectFrom("settings").selectAll().execute()).toHaveLength(3);
    await Promise.all(stores.map((store) => store.close()));
  });

  it("shows on one server every change that another has answered", async () => {
    const servers = [await start()];
    servers.push(await servers[0].twin());
    const players = await servers[0].players(2);
    async function playAcross() {
      let table = await servers[0].seated(TARGET, players);
      const watcher = await servers[1].socket(`/tables/${table.id}/live`);
      while (table.status === "playing") {
        const side = table.seq % 3 === 0 ? 1 : 0;
        table = await servers[side].move(table, players, table.legal[0]);
        if (table.seq % 2) expect(await servers[1 - side].get(`/tables/${table.id}`)).toEqual(table);
      }
      await watcher.reach(table.seq);
      expect(watcher.events().map(({ seq }) => seq)).toEqual(
        Array.from({ length: table.seq }, (_, index) => index + 1),
      );
    }
    await Promise.all(Array.from({ length: 4 }, playAcross));
    expect(await faultsIn(servers[0].store)).toEqual([]);
  });

  it("settles races between servers for a seat and a move", async () => {
    const one = await start();
    const servers = [one, await one.twin()];
    const [first, ...rivals] = await one.players(7);
    const { id } = await one.seated(TARGET, [first]);
    const race = async (path, body, by) =>
      (
        await Promise.all(
          rivals.map((rival, index) => servers[index % 2].attempt(`/tables/${id}/${path}`, body, by ?? rival)),
        )
      ).sort();
    expect(await race("seats", { salt: "a" })).toEqual(["200", ...Array(5).fill("409 table-full")]);
    expect(await race("moves", { move: "roll", seq: 3 }, first)).toEqual(["200", ...Array(5).fill("409 stale-seq")]);
  });

  it("carries more notices than one payload holds", async () => {
    const one = await start();
    const heard = [];
    (await one.twin()).store.onNotice((notice) => heard.push(notice));
    await one.store.write(async (_, notify) => {
      for (let seq = 0; seq < 200; seq++)
        notify({ kind: "table", id: "x".repeat(18), seq: 1e6 + seq, players: Array(3).fill("y".repeat(12)) });
    });
    await eventually(() => heard.length === 200);
  });

  it("has its sockets catch up after it loses the listening connection", async () => {
    const one = await start();
    const other = await one.twin();
    const players = await one.players(2);
    const table = await one.seated(TARGET, players);
    const watcher = await other.socket(`/tables/${table.id}/live`);
    await sql`select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'brink listener' and datname = current_database()`.execute(
      one.store.db,
    );
    const moved = await one.move(table, players, "roll");
    expect(await watcher.closed).toBe(1012);
    const returned = await other.socket(`/tables/${table.id}/live?seq=${table.seq}`);
    await returned.reach((await one.move(moved, players, "x1")).seq);
    expect(returned.events().map(({ type }) => type)).toEqual(["rolled", "chose"]);
  });

  it("fires a clock, a bot and a webhook once, and still when a server has gone", async () => {
    const { webhook, messages } = await receiver();
    const one = await start({ webhook });
    await one.post("/gm/site", { everyTurn: true }, await one.gm());
    const servers = [one, await one.twin(), await one.twin()];
    const players = await one.players(2);
    const slow = await one.seated({ ...TARGET, clock: 86_400 }, players);
    const botted = await one.seated({ ...TARGET, bots: ["sensible"] }, [players[0]]);
    await eventually(() => messages.length === 2);
    await one.stop();
    const [, second, third] = servers;
    await Promise.all([second.pass(86_401_000), third.timekeeper.sweep()]);
    await second.pass(5000);
    for (const { id } of [slow, botted]) {
      await eventually(async () => (await third.get(`/tables/${id}`)).toMove === 1, "the turn to pass");
      expect((await second.get(`/tables/${id}`)).moves).toMatch(/^\dx10?$/);
    }
    await eventually(async () => (await second.store.db.selectFrom("outbox").selectAll().execute()).length === 0);
    expect(messages.map(({ content }) => content.split("\n")[0])).toEqual([
      "A game begins.",
      ...players.map(({ name }) => `It is **${name}**'s turn.`),
    ]);
  });
});

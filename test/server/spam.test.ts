import { expect, it } from "vitest";
import { startPurge } from "../../src/store/purges.ts";
import { eventually } from "../support/client.ts";
import { communityOn, reason } from "../support/community.ts";
import { faultsIn } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

const TARGET = { game: "target-100" };
const JACK = { game: "darkhound-jack" };
const ROLL = { dice: "d6", salt: "a" };

const times = (count, make) => Promise.all(Array.from({ length: count }, make));
const ids = (tables) => tables.map(({ id }) => id);

onEachStore((start) => {
  const site = async () => communityOn(await start({ rateLimit: false }));

  it("removes a spammer's open tables, talk, titles and labels in one act, and tells those who were there", async () => {
    const { server, gm, moderate, tryTo } = await site();
    const [spammer, ann, bob] = await server.players(3);
    const many = await times(45, () => server.seated(JACK, [spammer]));
    const full = await server.seated(JACK, [spammer, ann, gm]);
    const hers = await server.seated({ ...JACK, invite: [spammer.id] }, [ann, spammer]);
    const inPlay = await server.seated({ ...JACK, friendly: true }, [bob, spammer, ann]);
    await server.post(`/tables/${hers.id}/title`, { text: "Friday" }, ann);
    for (const { id } of [many[0], hers, inPlay])
      for (const part of ["talk", "title"]) await server.post(`/tables/${id}/${part}`, { text: "PILLS" }, spammer);
    await server.post(`/tables/${hers.id}/calls`, { message: "PILLS" }, spammer);
    await server.post("/rolls", { ...ROLL, label: "PILLS" }, spammer);
    await server.post("/rolls", { ...ROLL, label: "Stealth" }, ann);
    const watcher = await server.socket(`/tables/${hers.id}/live`, ann);
    expect([await tryTo("purge", spammer, ann), await tryTo("purge", gm)]).toEqual(["403 not-gm", "409 is-gm"]);

    await moderate("purge", spammer);
    await watcher.next(({ events }) => events?.some(({ type, purged }) => type === "unseated" && purged));
    server.traffic.length = 0;
    expect((await server.get("/lobby")).open).toMatchObject([
      { id: hers.id, title: "Friday", seats: [{ id: ann.id }], kept: [] },
    ]);
    expect(await server.get("/me/tables", spammer)).toMatchObject({ tables: [{ id: inPlay.id }] });
    expect((await server.get("/me/tables", ann)).closed).toMatchObject([{ id: full.id, closed: { reason } }]);
    expect(await server.get("/gm/desk", gm)).toMatchObject({ queue: [], calls: [] });
    expect((await server.get("/rolls")).rolls).toMatchObject([{ label: "Stealth" }, { labelHidden: true }]);
    for (const { id } of [many[0], hers, inPlay]) await server.get(`/tables/${id}/talk`, gm);
    expect(server.traffic.join()).not.toContain("PILLS");
    expect(await server.attempt("/tables", TARGET, spammer)).toBe("403 suspended");
    expect((await server.get("/gm/log")).entries).toMatchObject([
      { act: "purged", gm: { id: gm.id }, player: { id: spammer.id }, reason },
      { act: "appointed" },
    ]);
    expect(await faultsIn(server.store)).toEqual([]);
  });

  it("finishes a large purge in pieces after a restart, and ends one whose player is reinstated", async () => {
    const server = await start({ rateLimit: false });
    const [spammer, pardoned] = await server.players(2);
    const { id } = await server.seated(JACK, [spammer, pardoned]);
    for (const player of [spammer, pardoned]) await server.post("/rolls", { ...ROLL, label: "PILLS" }, player);
    const { db } = server.store;
    const roll = await db.selectFrom("rolls").selectAll().where("chain", "=", spammer.id).executeTakeFirst();
    const rows = (make) => Array.from({ length: 1100 }, make);
    await db
      .insertInto("rolls")
      .values(rows((_, index) => ({ ...roll, number: index + 2 })))
      .execute();
    await db.updateTable("rollers").set({ rolls: 1101 }).where("player_id", "=", spammer.id).execute();
    const line = { table_id: id, player_id: spammer.id, seq: 1, at: 1, kind: "line", text: "PILLS" };
    await db
      .insertInto("talk")
      .values(rows((_, index) => ({ ...line, id: `l${index}` })))
      .execute();
    await server.timekeeper.stop();
    for (const player of [spammer, pardoned])
      await startPurge(db, { at: 1, gm_id: null, player_id: player.id, reason });
    await db.updateTable("players").set({ suspended: 0 }).where("id", "=", pardoned.id).execute();

    await server.restart();
    const stored = (name) => server.store.db.selectFrom(name).selectAll().execute();
    await eventually(async () => (await stored("purges")).length === 0);
    expect(await stored("talk")).toEqual([]);
    expect((await server.get("/rolls?label=pills")).rolls).toMatchObject([{ player: { id: pardoned.id } }]);
    expect((await server.get(`/tables/${id}/record`)).interventions).toMatchObject([
      { type: "declined", by: "The server's operator", reason },
    ]);
  });

  it("gives a suspended player's tables no place in the lobby or the queue, until they are reinstated", async () => {
    const { server, gm, moderate } = await site();
    const [spammer, ...others] = await server.players(4);
    const made = async (players) => ({
      open: [(await server.seated(TARGET, players.slice(0, 1))).id],
      playing: [(await server.seated(TARGET, players.slice(0, 2))).id],
      queue: [(await server.seated(JACK, players.slice(0, 3))).id],
      approvals: 1,
    });
    await made([spammer, ...others]);
    const real = await made(others);
    async function shown() {
      const [{ open, playing }, { queue }, { approvals }] = await Promise.all(
        ["/lobby", "/gm/desk", "/gm/waiting"].map((path) => server.get(path, gm)),
      );
      return { open: ids(open), playing: ids(playing), queue: ids(queue), approvals };
    }
    await moderate("suspend", spammer);
    expect(await shown()).toEqual(real);
    await moderate("reinstate", spammer);
    expect(await shown()).toMatchObject({
      open: { length: 2 },
      playing: { length: 2 },
      queue: { length: 2 },
      approvals: 2,
    });
  });

  it("finds a table behind any number of one maker's", async () => {
    const server = await start();
    const { id } = await server.seated(TARGET, [await server.player()]);
    const { db } = server.store;
    const row = await db.selectFrom("tables").selectAll().executeTakeFirst();
    const copy = (_, index) => ({ ...row, id: `z${index}`, maker: "spammer", due_at: null });
    await db
      .insertInto("tables")
      .values(Array.from({ length: 1200 }, copy))
      .execute();
    // The copies have no events, so the lobby cannot show them.
    expect(ids((await server.get("/lobby")).open)).toEqual([id]);
  });

  it("lets a silenced member play, roll and accept a rematch, but neither label nor invite", async () => {
    const { server, moderate } = await site();
    const [muted, ann] = await server.players(2);
    const prepared = await server.post("/tables", { ...TARGET, invite: [ann.id] }, muted);
    await moderate("silence", muted);
    const { id } = await server.seated(TARGET, [muted, ann]);
    await server.post(`/tables/${id}/resignation`, {}, ann);
    for (const [path, body] of [
      ["/rolls", { ...ROLL, label: "PILLS" }],
      ["/rolls", { ...ROLL, dice: "d6 PILLS" }],
      ["/tables", { ...TARGET, invite: [ann.id] }],
      [`/tables/${prepared.id}/seats`, { salt: "a" }],
      [`/tables/${id}/rematch`, {}],
    ])
      expect(await server.attempt(path, body, muted), path).toBe("403 silenced");
    expect((await server.get("/me/tables", ann)).offers).toEqual([]);

    expect(await server.attempt("/rolls", ROLL, muted)).toBe("200");
    for (const player of [ann, muted]) {
      const rematch = await server.post(`/tables/${id}/rematch`, {}, player);
      expect(await server.attempt(`/tables/${rematch.id}/seats`, { salt: "a" }, player)).toBe("200");
    }
    const guests = [muted.id, (await server.player()).id];
    const anns = await server.post("/tables", { game: "darkhound-jack", invite: guests }, ann);
    expect(await server.attempt(`/tables/${anns.id}/seats`, { salt: "a" }, muted)).toBe("200");
    const withBot = await server.seated({ ...TARGET, bots: [null, "beginner"] }, [muted]);
    await server.post(`/tables/${withBot.id}/resignation`, {}, muted);
    expect(await server.attempt(`/tables/${withBot.id}/rematch`, {}, muted)).toBe("200");
  });
});

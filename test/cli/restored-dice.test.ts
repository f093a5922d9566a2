import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { verify } from "../../src/records/verify.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { eventually } from "../support/client.ts";
import { communityOn, reason } from "../support/community.ts";
import { faultsIn } from "../support/effort.ts";
import { scratch } from "../support/folders.ts";
import { brink } from "../support/process.ts";
import { pushService } from "../support/push-service.ts";
import { sqliteServer } from "../support/server.ts";

it("rolls no link again after a restore: in play, still open, with a die in the air, or reopened by a void", async () => {
  const [folder, backup] = [scratch(), join(scratch(), "backup.db")];
  const { server, gm } = await communityOn(await sqliteServer({ folder }));
  const players = await server.players(3);
  const FRIENDLY = { game: "darkhound-jack", friendly: true };
  const playing = await server.moves(await server.seated(FRIENDLY, players), players, "roll roll");
  const open = await server.seated(FRIENDLY, players.slice(0, 2));
  const watched = await server.untilChoice(await server.seated({ ...FRIENDLY, cut: "everyone" }, players), players, 0);
  const inAir = await server.move(watched, players, "roll");
  const [finished, untouched] = await Promise.all(
    [1, 2].map(async () => server.playOut(await server.seated(FRIENDLY, players), players)),
  );
  const recordOf = ({ id }) => server.get(`/tables/${id}/record`);
  const tables = [playing, open, inAir, finished];
  const kept = await Promise.all(tables.map(recordOf));
  const asItWas = await recordOf(untouched);
  expect(brink(["backup", backup, "--data", folder]).status).toBe(0);

  /** The links that each table rolls from here to its end. */
  async function playOn() {
    await server.post(`/tables/${open.id}/seats`, { salt: "last" }, players[2]);
    await server.post(`/tables/${finished.id}/interventions`, { act: "void", round: finished.round, reason }, gm);
    for (const { id } of tables) await server.playOut(await server.get(`/tables/${id}`), players);
    const records = await Promise.all(tables.map(recordOf));
    return {
      records,
      links: records.flatMap(({ rolls }, index) => rolls.slice(kept[index].rolls.length).map(({ link }) => link)),
    };
  }

  const seen = new Set((await playOn()).links);
  for (let times = 0; times < 2; times++) {
    await server.stop();
    const restored = scratch();
    expect(brink(["restore", backup, "--data", restored]).status).toBe(0);
    server.open = () => openSqlite(restored);
    await server.start();
    expect(await server.get(`/tables/${inAir.id}`)).toMatchObject({
      toCut: 1,
      moves: inAir.moves,
      commitment: inAir.commitment,
    });
    const news = await server.get(`/tables/${playing.id}/events?seq=${playing.seq + 1}&chain=${playing.commitment}`);
    expect([news.startOver, news.events.at(-1).type]).toEqual([true, "restored"]);
    const { records, links } = await playOn();
    expect(links.filter((link) => seen.has(link))).toEqual([]);
    for (const link of links) seen.add(link);
    expect(records.map((record) => [record.format, verify(record).ok])).toEqual(Array(4).fill(["brink/2", true]));
    expect(brink(["verify", "-"], { input: JSON.stringify(records[2]) }).stdout).toMatch(
      /cuts were made.*restored from a backup/s,
    );
    expect(await recordOf(untouched)).toEqual(asItWas);
    expect(await faultsIn(server.store)).toEqual([]);
  }
});

it("tells a player at once that a restore has taken back their seat in a tournament", async () => {
  const [folder, restored, backup, service] = [scratch(), scratch(), join(scratch(), "backup.db"), await pushService()];
  onTestFinished(service.close);
  const { server, gm } = await communityOn(await sqliteServer({ folder, pushHosts: [service.host] }));
  const players = await server.players(3);
  const { id } = await server.post("/tournaments", { name: "Cup", rounds: 2, clock: 86_400 }, gm);
  for (const player of players) await server.post(`/tournaments/${id}/entries`, {}, player);
  const [{ tables }] = (await server.post(`/tournaments/${id}/start`, {}, gm)).rounds;
  // Only now, so that the backup's outbox holds no earlier notice.
  const phone = service.phone();
  await server.post("/me/push", phone.subscription, players[0]);
  expect(brink(["backup", backup, "--data", folder]).status).toBe(0);
  await server.post(`/tables/${tables[0].id}/seats`, { salt: "a" }, players[0]);
  await server.stop();
  expect(brink(["restore", backup, "--data", restored]).status).toBe(0);
  server.open = () => openSqlite(restored);
  await server.start();
  await eventually(() => phone.notices.length > 0);
  expect(phone.notices).toMatchObject([{ title: "Your tournament table is ready" }]);
});

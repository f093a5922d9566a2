import { expect, it, onTestFinished } from "vitest";
import { verify } from "../../src/records/verify.ts";
import { eventually } from "../support/client.ts";
import { communityOn, DAY, reason } from "../support/community.ts";
import { faultsIn } from "../support/effort.ts";
import { pushService } from "../support/push-service.ts";
import { receiver } from "../support/receiver.ts";
import { onEachStore, onPostgres } from "../support/server.ts";

async function cupOn(server, count, settings = {}) {
  const community = await communityOn(server);
  const players = await server.players(count);
  const { id } = await server.post("/tournaments", { name: "Cup", rounds: 2, clock: 60, ...settings }, community.gm);
  const path = `/tournaments/${id}`;
  for (const player of players) await server.post(`${path}/entries`, {}, player);
  const who = (ids) => ids.map((each) => [...players, community.gm].find((player) => player.id === each));
  async function sit({ id: table, players: ids }) {
    for (const player of who(ids)) await server.post(`/tables/${table}/seats`, { salt: player.id }, player);
    return server.get(`/tables/${table}`);
  }
  return {
    ...{ ...community, players, path, who, sit },
    start: async () => (await server.post(`${path}/start`, {}, community.gm)).rounds[0].tables,
    read: () => server.get(path),
    play: async (pairing) => server.playOut(await sit(pairing), who(pairing.players)),
    /** The first player wins, since the others resign. */
    async concede(pairing) {
      await sit(pairing);
      for (const player of who(pairing.players.slice(1)))
        await server.post(`/tables/${pairing.id}/resignation`, {}, player);
    },
  };
}

onEachStore((start) => {
  it("runs from entries to a champion with no GM, for levels and the season, and tells the webhook", async () => {
    const { webhook, messages } = await receiver();
    const cup = await cupOn(await start({ webhook }), 7, { rounds: 3, cut: "everyone" });
    const { server, gm, players, path } = cup;
    const told = (text) => eventually(() => messages.some(({ content }) => content.includes(text)), text);
    const season = await cup.openSeason("Spring", -1, 1);
    expect(await server.attempt(`${path}/start`, {}, players[0])).toBe("403 not-gm");
    expect((await server.post(`${path}/entries`, {}, players[0])).entrants).toBe(7);
    await told("The tournament **Cup** is open");
    await cup.start();
    expect(await server.attempt(`${path}/start`, {}, gm)).toBe("409 already-started");
    expect(await server.attempt(`${path}/entries`, {}, gm)).toBe("409 entries-closed");
    let last = null;
    for (const news of ["Round 1 of", "Round 2 of", "The final of"]) {
      // Nobody reads the tournament, so it is the server that moves it on.
      await told(news);
      const { tables } = (await cup.read()).rounds.at(-1);
      const { offers } = await server.get("/me/tables", cup.who(tables[0].players)[0]);
      expect(offers.map(({ id }) => id)).toEqual([tables[0].id]);
      for (const pairing of tables) last = await cup.play(pairing);
    }
    await told("is the champion of **Cup**!");
    expect(messages.filter(({ content }) => /champion|A game begins/.test(content))).toHaveLength(1);
    const { status, rounds, champions, standings } = await cup.read();
    expect([status, rounds.map(({ tables, byes }) => [tables.length, byes.length])]).toEqual([
      "finished",
      [
        [2, 1],
        [2, 1],
        [1, 0],
      ],
    ]);
    expect(champions).toEqual([last.seats[last.winners[0]]]);
    expect(standings[0]).toMatchObject({ place: 1, player: champions[0] });
    const figures = (rows) =>
      rows.map(({ player, games, wins, rounds, jacks }) => [player.id, games, wins, rounds, jacks]).sort();
    expect(figures(standings)).toEqual(figures((await server.get(`/seasons/${season.id}`)).standings));
    expect(standings.map(({ player }) => player.level)).toEqual(standings.map(({ jacks }) => jacks));
    expect(await server.get("/tournaments")).toMatchObject({ running: [], ended: [{ name: "Cup", champions }] });
    expect(await faultsIn(server.store)).toEqual([]);
  });

  it("needs three entrants, and makes one tournament of a request that is sent twice", async () => {
    const { server, gm, path, players, moderate } = await cupOn(await start(), 4);
    await server.post(`${path}/withdrawal`, {}, players[0]);
    await moderate("suspend", players[1]);
    expect(await server.attempt(`${path}/start`, {}, gm)).toBe("409 too-few-entrants");
    const again = { name: "Twice", rounds: 2, clock: 60, attempt: "a".repeat(32) };
    expect(await server.post("/tournaments", again, gm)).toEqual(await server.post("/tournaments", again, gm));
    expect(await server.attempt("/tournaments", { ...again, clock: null }, gm)).toBe("400 bad-input");
  });

  it("is held up by nobody who is late, withdraws, is suspended or deletes their account", async () => {
    const cup = await cupOn(await start(), 12);
    const { server, path, who } = cup;
    const [late, left, suspended, deleted] = await cup.start();
    await cup.sit({ ...late, players: late.players.slice(0, 2) });
    for (const pairing of [left, suspended]) await cup.sit(pairing);
    await server.post(`${path}/withdrawal`, {}, who(left.players)[2]);
    await cup.moderate("suspend", who(suspended.players)[2]);
    await server.post("/me/deletion", {}, who(deleted.players)[2]);
    await cup.sit({ ...deleted, players: deleted.players.slice(0, 2) });
    await server.pass(0);
    const leftAt = async ({ id }) => (await server.get(`/tables/${id}`)).moves;
    expect(await leftAt(late)).toBe("");
    const gone = await Promise.all([left, suspended, deleted].map(leftAt));
    expect(new Set(gone).size).toBe(1);
    for (const { id, players } of [left, suspended, deleted])
      await server.post(`/tables/${id}/resignation`, {}, who(players)[1]);
    await server.pass(300_000);
    expect(await leftAt(late)).toBe(gone[0]);
    expect(await server.attempt(`/tables/${late.id}/seats`, { salt: "a" }, who(late.players)[2])).toBe(
      "409 tournament-table",
    );
    await server.playOut(await server.get(`/tables/${late.id}`), who(late.players));
    const { rounds, standings } = await cup.read();
    expect(rounds[1].final).toBe(true);
    const exits = [late, left, suspended, deleted].map(
      ({ players }) => standings.find(({ player }) => player.id === players[2]).out,
    );
    expect(exits).toEqual(["absent", "withdrew", "suspended", "suspended"]);
    const record = await server.get(`/tables/${late.id}/record`);
    expect([record.format, record.absent, verify(record).ok]).toEqual(["brink/2", [2], true]);
    expect(verify({ ...record, signature: undefined, absent: [1] }).ok).toBe(false);
    expect((await server.get(`/players/${late.players[2]}/profile`)).results).toEqual([]);
    expect(await faultsIn(server.store)).toEqual([]);
  });

  it("follows a void: the final waits for a reopened game, and a voided final has no champion", async () => {
    const cup = await cupOn(await start(), 6);
    const { server, gm, who } = cup;
    const strike = ({ id, round }) => server.post(`/tables/${id}/interventions`, { act: "void", round, reason }, gm);
    const [first, second] = await cup.start();
    const ended = await cup.play(first);
    const wins = async () => (await cup.read()).standings.filter((each) => each.wins > 0).length;
    expect(await wins()).toBe(1);
    const reopened = await strike(ended);
    expect(await wins()).toBe(0);
    await cup.concede(second);
    expect((await cup.read()).rounds).toHaveLength(1);
    await server.playOut(reopened, who(first.players));
    const [final] = (await cup.read()).rounds[1].tables;
    const won = await cup.play(final);
    expect((await cup.read()).status).toBe("finished");
    await strike(won);
    await server.pass(DAY / 2);
    expect(await server.get(`/tables/${final.id}`)).toMatchObject({ clock: 86_400, missed: [0, 0, 0] });
    expect((await server.get("/tournaments")).running).toMatchObject([{ status: "playing", champions: [] }]);
    const { winners } = await server.playOut(await server.get(`/tables/${final.id}`), who(final.players));
    expect((await cup.read()).champions.map(({ id }) => id)).toEqual(winners.map((seat) => final.players[seat]));
  });

  it("takes no reopened game from someone who only missed a later seat", async () => {
    const cup = await cupOn(await start(), 6, { rounds: 3 });
    const { server, gm } = cup;
    const [first, second] = await cup.start();
    const { id, round } = await cup.play(first);
    await cup.concede(second);
    const [late] = first.players;
    for (const table of (await cup.read()).rounds[1].tables)
      await cup.sit({ ...table, players: table.players.filter((player) => player !== late) });
    await server.pass(300_000);
    expect((await cup.read()).standings.find(({ player }) => player.id === late).out).toBe("absent");
    await server.post(`/tables/${id}/interventions`, { act: "void", round, reason }, gm);
    expect((await cup.read()).rounds[0].tables[0]).toMatchObject({ status: "playing", left: [] });
  });

  it("keeps in someone who was on holiday for part of the time to sit down, and shows that they are away", async () => {
    const cup = await cupOn(await start(), 6, { rounds: 3, clock: 3 * 86_400 });
    const { server } = cup;
    const [table] = await cup.start();
    const [away, ...others] = table.players;
    await server.post("/me/holiday", { until: new Date(Date.now() + 2 * DAY).toISOString() }, cup.who([away])[0]);
    expect((await cup.sit({ ...table, players: others })).away).toMatchObject([{ player: away }]);
    await server.pass(3 * DAY);
    const { rounds, standings } = await cup.read();
    expect([rounds[0].tables[0].absent, standings.find(({ player }) => player.id === away).out]).toEqual([
      [away],
      null,
    ]);
  });

  it("holds a final until its players are back from holiday", async () => {
    const cup = await cupOn(await start(), 3, { rounds: 1, clock: 86_400 });
    const { server, players } = cup;
    const leave = (player, days) =>
      server.post("/me/holiday", { until: new Date(Date.now() + days * DAY).toISOString() }, player);
    await leave(players[0], 3);
    const [final] = await cup.start();
    await leave(players[1], 7);
    await server.pass(8 * DAY);
    expect((await cup.read()).rounds).toMatchObject([{ tables: [{ status: "open" }] }]);
    await cup.sit({ ...final, players: [players[0].id, players[1].id] });
    await server.pass(0.6 * DAY);
    expect((await cup.read()).rounds).toMatchObject([{ tables: [{ status: "playing", absent: [players[2].id] }] }]);
  });

  it("holds no final for the holiday of someone who has withdrawn, and gives the others their time again", async () => {
    const cup = await cupOn(await start(), 3, { rounds: 1, clock: 86_400 });
    const { server, players, path } = cup;
    await server.post("/me/holiday", { until: new Date(Date.now() + 25 * DAY).toISOString() }, players[0]);
    await cup.start();
    await server.pass(5 * DAY);
    const { rounds } = await server.post(`${path}/withdrawal`, {}, players[0]);
    expect((Date.parse(rounds[0].tables[0].deadline) - Date.now()) / DAY).toBeCloseTo(6, 1);
    await server.pass(1.1 * DAY);
    expect((await cup.read()).rounds[0].tables[0].status).toBe("cancelled");
  });

  it("slows a game that a void reopens only once the evening is over", async () => {
    const cup = await cupOn(await start(), 4);
    const { server, gm, who } = cup;
    const [first] = await cup.start();
    const strike = ({ id, round }) => server.post(`/tables/${id}/interventions`, { act: "void", round, reason }, gm);
    const reopened = await strike(await cup.play(first));
    const ended = await server.playOut(reopened, who(first.players));
    await cup.concede((await cup.read()).rounds[1].tables[0]);
    expect([reopened.clock, (await strike(ended)).clock]).toEqual([60, 86_400]);
    expect(await cup.read()).toMatchObject({ status: "finished", clock: 60 });
    expect(await faultsIn(server.store)).toEqual([]);
  });

  it("lets a GM who missed the final cancel it only once she has withdrawn, and recalls nobody who is suspended", async () => {
    const cup = await cupOn(await start(), 5);
    const { server, gm, path, players } = cup;
    await server.post(`${path}/entries`, {}, gm);
    const missing = [gm.id, players[0].id];
    const tables = await cup.start();
    for (const table of tables)
      await cup.sit({ ...table, players: table.players.filter((id) => !missing.includes(id)) });
    await server.pass(300_000);
    for (const { id, players: drawn } of tables)
      await server.attempt(
        `/tables/${id}/resignation`,
        {},
        cup.who(drawn.filter((each) => !missing.includes(each)))[0],
      );
    for (const { id, status, players: drawn } of (await cup.read()).rounds[0].tables)
      if (status === "playing") await server.playOut(await server.get(`/tables/${id}`), cup.who(drawn));
    const { id } = await cup.sit((await cup.read()).rounds[1].tables[0]);
    expect((await cup.read()).rounds[1].tables[0].status).toBe("playing");
    const callOff = () => server.attempt(`/tables/${id}/interventions`, { act: "cancel", reason }, gm);
    expect([await callOff(), await cup.tryTo("suspend", players[0])]).toEqual(["403 own-tournament", "200"]);
    const { standings } = await server.post(`${path}/withdrawal`, {}, gm);
    const exits = missing.map((each) => standings.find(({ player }) => player.id === each).out);
    expect([...exits, await callOff()]).toEqual(["withdrew", "suspended", "200"]);
  });

  it("lets a GM who has withdrawn rule on a final of two, whose empty seat bears her name", async () => {
    const cup = await cupOn(await start(), 2);
    const { server, gm, path, players } = cup;
    await server.post(`${path}/entries`, {}, gm);
    const first = await cup.sit((await cup.start())[0]);
    await server.post(`${path}/withdrawal`, {}, gm);
    await server.post(`/tables/${first.id}/resignation`, {}, players[0]);
    const final = await cup.sit((await cup.read()).rounds[1].tables[0]);
    const tryTo = ({ id }, act) => server.attempt(`/tables/${id}/interventions`, { ...act, reason }, gm);
    expect(final.seats[2].id).toBe(gm.id);
    expect(await tryTo(first, { act: "void", round: 1 })).toBe("403 own-table");
    expect(await tryTo(final, { act: "forfeit", seat: 0 })).toBe("200");
    expect(verify(await server.get(`/tables/${final.id}/record`)).ok).toBe(true);
    expect([(await cup.read()).status, await faultsIn(server.store)]).toEqual(["finished", []]);
  });

  it("watches a GM who enters, and charges no downtime to the time for sitting down", async () => {
    const cup = await cupOn(await start(), 2, { rounds: 1, cut: "gms" });
    const { server, gm, path } = cup;
    await server.post(`${path}/entries`, {}, gm);
    const [final] = await cup.start();
    await server.restart(DAY);
    await server.timekeeper.sweep();
    expect((await cup.sit(final)).toCut).toBe(final.players[0] === gm.id ? 1 : 0);
  });

  it("lets no GM who could still win it suspend a rival or change a result, and no site become a school meanwhile", async () => {
    const cup = await cupOn(await start(), 5);
    const { server, gm, path, players } = cup;
    await server.post(`${path}/entries`, {}, gm);
    const other = (await cup.start()).find((table) => !table.players.includes(gm.id));
    await cup.sit(other);
    const step = (act, more?) => server.attempt(`/tables/${other.id}/interventions`, { act, reason, ...more }, gm);
    const refused = [
      await step("forfeit", { seat: 0 }),
      await cup.tryTo("suspend", players[0]),
      await cup.tryTo("purge", players[1]),
    ];
    expect(refused).toEqual(Array(3).fill("403 own-tournament"));
    expect([await step("pause"), await cup.tryTo("silence", players[0])]).toEqual(["200", "200"]);
    expect((await cup.read()).rounds[0].tables.find(({ id }) => id === other.id).paused).toBe(true);
    expect(await server.attempt("/gm/site", { kind: "school" }, gm)).toBe("409 tournament-running");
    await server.post(`${path}/withdrawal`, {}, gm);
    expect(await cup.tryTo("suspend", players[0])).toBe("200");
    expect(await server.attempt(`${path}/entries`, {}, gm)).toBe("409 entries-closed");
  });

  it("makes the tables of a round that was stored just before a crash", async () => {
    const { server, start: begin } = await cupOn(await start(), 3);
    const [{ id }] = await begin();
    for (const table of ["events", "seats"]) await server.store.db.deleteFrom(table).execute();
    await server.store.db.deleteFrom("tables").execute();
    await server.restart();
    await server.timekeeper.sweep();
    expect((await server.get(`/tables/${id}`)).kept).toHaveLength(3);
  });

  it("tells a player's phone of their table, and again with a quarter of the time left", async () => {
    const service = await pushService();
    onTestFinished(service.close);
    const cup = await cupOn(await start({ pushHosts: [service.host] }), 3, { clock: 86_400 });
    const phone = service.phone();
    await cup.server.post("/me/push", phone.subscription, cup.players[0]);
    const [{ id }] = await cup.start();
    await eventually(() => phone.notices.length === 1);
    await cup.server.pass(0.8 * DAY);
    await eventually(() => phone.notices.length === 2);
    expect(phone.notices).toMatchObject(
      Array(2).fill({ title: "Your tournament table is ready", path: `tables/${id}` }),
    );
    await cup.sit({ id, players: cup.players.slice(1).map((player) => player.id) });
    await cup.server.pass(0.2 * DAY);
    await eventually(() => phone.notices.length === 3);
    expect(phone.notices[2]).toMatchObject({ title: "You missed your seat in a tournament", path: cup.path.slice(1) });
    expect((await cup.server.get("/tournaments")).running[0].out).toEqual([cup.players[0].id]);
  });
});

onPostgres((start) => {
  it("seats each round once, with two servers on one database", async () => {
    const cup = await cupOn(await start(), 9, { rounds: 3 });
    const twin = await cup.server.twin();
    await cup.start();
    for (let round = 0; round < 3; round++) {
      const [view, other] = await Promise.all([cup.read(), twin.get(cup.path)]);
      expect(other.rounds.map(({ tables }) => tables.map(({ id }) => id))).toEqual(
        view.rounds.map(({ tables }) => tables.map(({ id }) => id)),
      );
      await Promise.all(view.rounds[round].tables.map(cup.concede));
    }
    expect((await twin.get(cup.path)).status).toBe("finished");
    expect(await cup.server.store.db.selectFrom("tables").select("id").execute()).toHaveLength(7);
  });
});

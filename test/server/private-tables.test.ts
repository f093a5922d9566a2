import { expect, it } from "vitest";
import { fillPath, PAGES } from "../../src/api/pages.ts";
import { ROUTES } from "../../src/api/routes.ts";
import { findGame } from "../../src/games/registry.ts";
import { verify } from "../../src/records/verify.ts";
import { countRows } from "../../src/store/copy.ts";
import { addOutgoing } from "../../src/store/outbox.ts";
import { rebuildStore } from "../../src/store/rebuild.ts";
import { eventually } from "../support/client.ts";
import { communityOn, reason } from "../support/community.ts";
import { faultsIn } from "../support/effort.ts";
import { frozenFile, onFrozenSite } from "../support/frozen.ts";
import { receiver } from "../support/receiver.ts";
import { onEachStore } from "../support/server.ts";

const TARGET = { game: "target-100" };
const JACK = { game: "darkhound-jack" };

const read = async (server, path, caller?) => (await server.request("GET", path, undefined, caller)).text;
const sent = ({ store }) =>
  eventually(async () => !(await store.db.selectFrom("outbox").select("id").executeTakeFirst()));

/** Every page and route that can be read with one of these ids, and the archive under each filter. */
async function allAnswers(server, stranger, ids, filters) {
  const routes = Object.values(ROUTES).filter(({ method, form }) => method === "GET" && form !== "socket");
  const patterns = [...routes.map(({ path }) => `/api${path}`), ...Object.values(PAGES)];
  const paths = new Set(patterns.flatMap((path) => ids.map((id) => fillPath(path, { id, number: 1, ...TARGET }))));
  for (const filter of filters) for (const form of ["", ".csv", ".json"]) paths.add(`/api/rolls${form}?${filter}`);
  const answers = [];
  for (const path of paths) answers.push([path, await read(server, path, stranger)]);
  return answers;
}

async function rebuilt({ store }) {
  await store.write(async (transaction) => {
    for await (const damaged of rebuildStore(transaction, findGame)) expect(damaged).toBeNull();
  });
}

onEachStore((start) => {
  it("tells a stranger nothing of a private table or of who plays there, by any route, page or webhook", async () => {
    const { webhook, messages } = await receiver();
    const { server, gm, openSeason, finish } = await communityOn(await start({ webhook, rateLimit: false }));
    const [players, others] = [await server.players(4), await server.players(2)];
    const season = await openSeason("Winter", -1, 9);
    const feed = await server.socket("/live");
    const about = (ids) =>
      Promise.all(
        ids
          .flatMap((id) => [
            `/faces?player=${id}`,
            ...["", "/profile", "/ledger", "/tables"].map((part) => `/players/${id}${part}`),
          ])
          .map((path) => server.get(path)),
      );
    const profiles = await about(players.map(({ id }) => id));

    const target = await server.playOut(
      await server.seated({ ...TARGET, unlisted: true }, players.slice(0, 2)),
      players,
    );
    const rematch = await server.post(`/tables/${target.id}/rematch`, {}, players[0]);
    for (const player of players.slice(0, 2)) await server.post(`/tables/${rematch.id}/seats`, { salt: "a" }, player);
    await server.move(await server.get(`/tables/${rematch.id}`), players, "roll");
    const withBot = await server.seated(
      { ...JACK, unlisted: true, bots: [null, null, "beginner"] },
      players.slice(0, 2),
    );
    await server.move(withBot, players, "roll");
    const friendly = await server.riggedForJack(players, { unlisted: true, friendly: true });
    await server.moves(friendly, players, "roll roll roll roll");
    const path = `/tables/${friendly.id}`;
    await server.post(`${path}/title`, { text: "Ours" }, players[0]);
    await server.post(`${path}/talk/hiding`, { line: (await server.get(`${path}/talk`, gm)).lines[0].id, reason }, gm);
    await server.post(`${path}/calls`, { message: "Help." }, players[1]);
    await server.post(`${path}/calls/close`, {}, gm);
    await server.post(`${path}/interventions`, { act: "void", round: 1, reason: `See ${server.url}${path}` }, gm);
    await finish(
      await server.post(`${path}/interventions`, { act: "substitute", seat: 0, player: players[3].id, reason }, gm),
      players,
    );
    const waiting = await server.seated({ ...TARGET, unlisted: true }, [players[2]]);
    // As an earlier release would have queued it.
    const old = {
      kind: "start",
      seats: [],
      at: Date.now(),
      table: target.id,
      game: "Target 100",
      players: [players[0].id],
    };
    await addOutgoing(server.store.db, "webhook", JSON.stringify(old), Date.now());
    const open = await server.move(await server.seated(TARGET, others), others, "roll");
    await sent(server);

    const hidden = [target, rematch, withBot, friendly, waiting].map(({ id }) => id);
    const filters = [
      "limit=1",
      "die=6",
      "game=darkhound-jack",
      ...hidden.map((id) => `table=${id.slice(-4)}`),
      ...players.map(({ id }) => `player=${id}`),
    ];
    const secrets = [...hidden, ...players.flatMap(({ id, name }) => [id, `${name}"`, `${name}*`, `${name} `])];
    async function search() {
      const answers = await allAnswers(
        server,
        others[0],
        [open.id, season.id, gm.id, others[0].id, "bot-beginner"],
        filters,
      );
      answers.push(["webhook", JSON.stringify(messages)], ["feed", JSON.stringify(feed.messages)]);
      for (const [where, text] of answers)
        expect(
          secrets.filter((secret) => text.includes(secret)),
          where,
        ).toEqual([]);
      expect(answers.filter(([, text]) => text.includes(open.id)).map(([where]) => where)).toEqual(
        expect.arrayContaining(["/api/lobby", "/api/rolls", "/api/rolls.csv", "webhook"]),
      );
      expect(await about(players.map(({ id }) => id))).toEqual(profiles);
      expect(await server.store.snapshot((db) => faultsIn({ db }))).toEqual([]);
    }
    await search();
    await rebuilt(server);
    await search();
    expect((await server.get("/gm/log")).entries.filter(({ privateTable }) => privateTable)).toHaveLength(4);

    // A chat unfurls a link for everyone in it, and tells its own servers.
    for (const page of hidden
      .flatMap((id) => ["", "/rolls", "/replay"].map((part) => `/tables/${id}${part}`))
      .concat(`${path}/rolls/1`)) {
      const html = await read(server, page);
      expect(html).toContain('content="noindex"');
      for (const { name } of players) expect(html).not.toContain(name);
    }
  });

  it("lets anyone with a private table's link check every roll", async () => {
    const server = await start();
    const players = await server.players(2);
    const { id } = await server.playOut(await server.seated({ ...TARGET, unlisted: true }, players), players);
    const record = await server.get(`/tables/${id}/record`);
    expect(verify(JSON.stringify(record)).ok).toBe(true);
    const links = record.rolls.map(({ link }) => link).reverse();
    for (const rolls of [(await server.get(`/rolls?table=${id}`)).rolls, await server.get(`/rolls.json?table=${id}`)])
      expect(rolls.map(({ link }) => link)).toEqual(links);
    expect(await read(server, `/api/rolls.csv?table=${id}`)).toContain(links[0]);
    expect((await server.get("/faces")).dice[0].counts.reduce((a, b) => a + b)).toBe(links.length);
  });

  it("keeps an unlisted game for levels in the archive", async () => {
    const { server, gm } = await communityOn(await start());
    const players = await server.players(3);
    const { id } = await server.seated({ ...JACK, unlisted: true }, players);
    await server.move(await server.post(`/tables/${id}/approval`, {}, gm), players, "roll");
    expect((await server.get("/rolls")).rolls).toMatchObject([{ table: id }]);
    expect((await server.get("/gm/log")).entries[0]).toMatchObject({ table: id, privateTable: false });
  });

  it("finds a public roll on the first page, behind more private ones than a page looks at", async () => {
    const server = await start();
    const players = await server.players(2);
    const { id } = await server.move(await server.seated(TARGET, players), players, "roll");
    const { db } = server.store;
    const roll = await db.selectFrom("rolls").selectAll().executeTakeFirst();
    for (let chain = 0; chain < 11; chain++) {
      const copy = (_, number) => ({ ...roll, chain: `t${chain}`, number, at: roll.at + 1, private: 1 });
      await db
        .insertInto("rolls")
        .values(Array.from({ length: 1000 }, copy))
        .execute();
    }
    for (const query of ["", `?player=${players[0].id}`])
      expect(await server.get(`/rolls${query}`)).toMatchObject({ rolls: [{ table: id }], next: null });
  });

  it("tells the webhook nothing more once the site is a school's", async () => {
    const { webhook, messages } = await receiver();
    const { server, gm } = await communityOn(await start({ webhook }));
    const players = [await server.player("Annabel"), await server.player("Bobby")];
    const { id } = await server.seated(TARGET, players.slice(0, 1));
    await server.post("/gm/site", { kind: "school" }, gm);
    await server.playOut(await server.post(`/tables/${id}/seats`, { salt: "a" }, players[1]), players);
    await eventually(async () => (await countRows(server.store.db, "outbox")) === 0);
    expect(JSON.stringify(messages)).not.toContain("Bobby");
  });

  it("makes every table and rematch at a school private, and names nobody in a link's preview", async () => {
    const { server, gm } = await communityOn(await start());
    const players = [await server.player("Annabel"), await server.player("Bobby")];
    const { id } = await server.playOut(await server.seated(TARGET, players), players);
    await server.post("/gm/site", { kind: "school" }, gm);
    expect(await server.attempt(`/tables/${id}/rematch`, {}, players[0])).toBe("403 not-at-school");
    const later = await server.playOut(await server.seated(TARGET, players), players);
    for (const [path, body] of [
      ["/tables", { ...JACK, unlisted: false, friendly: false }],
      [`/tables/${later.id}/rematch`, {}],
    ])
      expect(await server.post(path, body, players[0])).toMatchObject({ unlisted: true, friendly: true });
    for (const page of [`/tables/${id}`, `/tables/${id}/rolls/1`, `/players/${players[0].id}`])
      expect(await read(server, page)).not.toMatch(/Annabel|Bobby/);
    expect((await server.request("GET", `/api/rolls?table=${id.slice(-4)}`)).body.code).toBe("not-at-school");
  });
});

onFrozenSite("release-1", (open) => {
  it("hides a private table that an earlier release stored, just as a rebuild would", async () => {
    const server = await open();
    const id = frozenFile("release-1", "keys").tables.unlisted;
    const { seats } = await server.get(`/tables/${id}`);
    const faces = () => Promise.all(seats.map((seat) => server.get(`/faces?player=${seat.id}`)));
    expect(await read(server, "/api/rolls.csv")).not.toContain(id);
    expect(await server.get(`/rolls.json?table=${id}`)).toHaveLength(36);
    const upgraded = await faces();
    await rebuilt(server);
    expect(upgraded).toEqual(await faces());
  });
});

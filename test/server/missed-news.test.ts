import { expect, it } from "vitest";
import { DELETED_NAME } from "../../src/people/kept-names.ts";
import { eventually } from "../support/client.ts";
import { onEachStore, onPostgres } from "../support/server.ts";

const TARGET = { game: "target-100" };

/** Opens a socket, with `meanwhile` done after the table's past has been read for it and before that is sent. */
function arriveDuring(server, { id }, meanwhile) {
  const { tables } = server.services;
  const { news } = tables;
  tables.news = async (...question) => {
    tables.news = news;
    const past = await news(...question);
    await meanwhile();
    return past;
  };
  return server.socket(`/tables/${id}/live`);
}

onEachStore((start) => {
  it("tells a socket of talk that came as it arrived, and of none from before", async () => {
    const server = await start();
    const players = await server.players(3);
    const table = await server.seated({ game: "darkhound-jack" }, players);
    const say = () => server.post(`/tables/${table.id}/talk`, { text: "Woof" }, players[0]);
    const first = await arriveDuring(server, table, say);
    await first.next(({ type }) => type === "talk");
    const second = await server.socket(`/tables/${table.id}/live`);
    await second.reach(table.seq);
    await server.post(`/tables/${table.id}/calls`, { message: "May we begin?" }, players[0]);
    await second.reach(table.seq + 1);
    expect(second.messages.map(({ type }) => type)).toEqual(["events", "events"]);
  });

  it("tells a socket of a name that changed as it arrived", async () => {
    const server = await start();
    const [[ann], gm] = [await server.players(1), await server.gm()];
    const table = await server.seated(TARGET, [ann]);
    const rename = () =>
      server.post(`/players/${ann.id}/moderation`, { act: "rename", name: "Anna", reason: "Asked." }, gm);
    const socket = await arriveDuring(server, table, rename);
    await socket.next(({ people }) => people?.[ann.id].name === "Anna");
    expect(socket.events().map(({ seq }) => seq)).toEqual([1, 2]);
  });

  it("follows the name of a player who has left, on an open socket and on one that comes back", async () => {
    const server = await start();
    const [[ann, bob], gm] = [await server.players(2), await server.gm()];
    const { id } = await server.seated({ game: "darkhound-jack" }, [ann, bob]);
    const { seq } = await server.post(`/tables/${id}/leave`, {}, bob);
    const open = await server.socket(`/tables/${id}/live`);
    await open.reach(seq);
    await server.post(`/players/${bob.id}/moderation`, { act: "rename", name: "Robert", reason: "Asked." }, gm);
    await open.next(({ people }) => people?.[bob.id]?.name === "Robert");
    await server.post("/me/deletion", {}, bob);
    await open.next(({ people }) => people?.[bob.id]?.name === DELETED_NAME);
    await server.restart();
    const back = await server.socket(`/tables/${id}/live?seq=${seq}`);
    expect((await back.next(({ people }) => people)).people[bob.id].name).toBe(DELETED_NAME);
  });

  it("has talk read again when its writer is renamed, and tells nobody of a sign-out", async () => {
    const server = await start();
    const [players, gm, other] = [await server.players(3), await server.gm(), await server.gm()];
    const { id, seq } = await server.seated({ game: "darkhound-jack" }, players);
    await server.post(`/tables/${id}/talk`, { text: "Hush" }, gm);
    const socket = await server.socket(`/tables/${id}/live`);
    await socket.reach(seq);
    await server.post("/sign-out", {}, players[1]);
    await server.post(`/tables/${id}/calls`, { message: "May we begin?" }, players[0]);
    await server.post(`/players/${gm.id}/moderation`, { act: "rename", name: "Morgan", reason: "Asked." }, other);
    await socket.next(({ type }) => type === "talk");
    expect(socket.messages.map(({ type, events }) => events?.length ?? type)).toEqual([seq, 1, "talk"]);
  });

  it("tells a member's own pages, and their tables, of an imported level", async () => {
    const server = await start();
    const [ann, gm] = [await server.player("Ann"), await server.gm()];
    const { id, seq } = await server.seated({ game: "darkhound-jack" }, [ann]);
    const [own, watcher] = [await server.socket("/live", ann), await server.socket(`/tables/${id}/live`)];
    await watcher.reach(seq);
    await server.post("/gm/members", { sheet: "name,level\nAnn,7", confirm: [ann.id] }, gm);
    await watcher.next(({ people }) => people?.[ann.id].level === 7);
    await eventually(() => own.socket.readyState === own.socket.CLOSED);
  });

  it("follows a level that is earned at another table", async () => {
    const server = await start();
    const players = await server.players(3);
    await server.post("/gm/auto-approval", { on: true, reason: "Trusted." }, await server.gm());
    const waiting = await server.seated({ game: "darkhound-jack" }, [players[0]]);
    const socket = await server.socket(`/tables/${waiting.id}/live`);
    await socket.reach(waiting.seq);
    await server.moves(await server.riggedForJack(players), players, "roll roll roll roll");
    await socket.next(({ people }) => people?.[players[0].id].level === 1);
  });
});

onPostgres((start) => {
  async function twoServers() {
    const one = await start();
    const players = await one.players(2);
    const table = await one.seated(TARGET, players);
    const other = await one.twin();
    const heard = [];
    other.store.onNotice((notice) => heard.push(notice));
    async function roll() {
      const { seq } = await one.move(table, players, "roll");
      await eventually(() => heard.some((notice) => notice.kind === "table" && notice.seq === seq));
    }
    return { other, players, table, roll };
  }

  it("sends a socket the move that another server took as it arrived", async () => {
    const { other, table, roll } = await twoServers();
    const socket = await arriveDuring(other, table, roll);
    await socket.reach(table.seq + 1);
    expect(socket.events().map(({ type }) => type)).toEqual(["created", "seated", "seated", "rolled"]);
  });

  it("sends watchers the move that another server took while this one was refusing its own", async () => {
    const { other, players, table, roll } = await twoServers();
    const socket = await other.socket(`/tables/${table.id}/live`);
    await socket.reach(table.seq);
    const { appender } = other.services.tables;
    const append = appender.append.bind(appender);
    appender.append = async (wanted) => {
      await roll();
      await other.post("/sign-out", {}, players[0]);
      return append(wanted);
    };
    expect(await other.attempt(`/tables/${table.id}/moves`, { move: "roll", seq: table.seq }, players[0])).toBe(
      "401 not-signed-in",
    );
    await socket.reach(table.seq + 1);
  });
});

import { expect, it } from "vitest";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  async function playing() {
    const server = await start();
    const players = await server.players(2);
    const table = await server.seated({ game: "target-100" }, players);
    return { server, players, table, path: `/tables/${table.id}/live` };
  }

  it("takes a move and tells everyone, each event once and in order", async () => {
    const { server, players, table, path } = await playing();
    const [mover, watcher] = [await server.socket(path, players[0]), await server.socket(path)];
    mover.send({ move: "roll", seq: table.seq });
    mover.send({ move: "x10", seq: table.seq + 1 });
    await watcher.reach(table.seq + 2);
    expect(watcher.events().map(({ type }) => type)).toEqual(["created", "seated", "seated", "rolled", "chose"]);
    expect(watcher.messages[0].people[players[1].id].name).toBe(players[1].name);
  });

  it("catches up from a seq, and starts over for one that it has never reached", async () => {
    const { server, players, table, path } = await playing();
    const later = await server.moves(table, players, "roll x1");
    const returning = await server.socket(`${path}?seq=${table.seq}`);
    await returning.reach(later.seq);
    expect(returning.events().map(({ seq }) => seq)).toEqual([table.seq + 1, table.seq + 2]);
    const ahead = await server.socket(`${path}?seq=99`);
    expect((await ahead.next((news) => news.startOver)).events).toHaveLength(later.seq);
  });

  it("answers every refused message with its reason", async () => {
    const { server, players, table, path } = await playing();
    for (const [player, message, code] of [
      [undefined, { move: "roll", seq: table.seq }, "not-signed-in"],
      [players[1], { move: "roll", seq: table.seq }, "out-of-turn"],
      [players[0], { move: "roll", seq: 1 }, "stale-seq"],
      [players[0], "{rubbish", "bad-input"],
    ]) {
      const socket = await server.socket(path, player);
      socket.send(message);
      expect((await socket.next(({ type }) => type === "refused")).code).toBe(code);
    }
  });

  it("refuses another site's socket, and one for no table", async () => {
    const { server, path } = await playing();
    await expect(server.socket(path, undefined, { origin: "http://elsewhere.test" })).rejects.toThrow("403");
    await expect(server.socket("/tables/none/live")).rejects.toThrow("404");
  });

  it("closes a socket whose player signs out", async () => {
    const { server, players, path } = await playing();
    const socket = await server.socket(path, players[0]);
    await server.post("/sign-out", {}, players[0]);
    expect(await socket.closed).toBe(1012);
  });

  it("says when the lobby and one's own games change", async () => {
    const server = await start();
    const [ann, bob] = await server.players(2);
    const [own, other] = [await server.socket("/live", ann), await server.socket("/live", bob)];
    await server.seated({ game: "target-100" }, [ann]);
    await own.next(({ topic }) => topic === "my-games");
    await other.next(({ topic }) => topic === "lobby");
    expect(other.messages.map(({ topic }) => topic)).not.toContain("my-games");
  });
});

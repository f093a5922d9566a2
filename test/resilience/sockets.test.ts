import { EventEmitter, once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { PING_INTERVAL } from "../../src/api/live.ts";
import { Connection, Sockets } from "../../src/server/base/sockets.ts";
import { eventually } from "../support/client.ts";
import { effort } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  it("drops sockets that flood or send rubbish, and forgets them, while a game goes on", async () => {
    const server = await start();
    const players = await server.players(2);
    const table = await server.seated({ game: "target-100" }, players);
    const abuses = [
      (socket) => Array.from({ length: 1000 }, () => socket.send("{}")),
      (socket) => Array.from({ length: 1000 }, () => socket.ping()),
      (socket) => socket.send("x".repeat(100_000)),
      (socket) => socket.send(Buffer.from([0xff, 0xfe]), { binary: false }),
      (socket) => socket._socket.write(Buffer.alloc(4000, 0xf7)),
    ];
    const game = server.playOut(table, players);
    for (let round = 0; round < effort(2, 200); round++) {
      for (const abuse of abuses) {
        const { socket, closed } = await server.socket(round % 2 ? "/live" : `/tables/${table.id}/live`);
        abuse(socket);
        await closed;
      }
    }
    expect((await game).status).toBe("finished");
    await eventually(() => server.services.sockets.size === 0, "the sockets to be forgotten");
  });

  it("drops a socket that has gone silent, and keeps one that answers", async () => {
    const server = await start();
    const [silent, answering] = [await server.socket("/live"), await server.socket("/live")];
    silent.socket.pause();
    onTestFinished(() => silent.socket.terminate());
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, "now");
    onTestFinished(() => clock.mockRestore());
    for (const beats of [1, 2]) {
      clock.mockImplementation(() => now() + beats * PING_INTERVAL);
      await once(answering.socket, "ping");
      // The answer to this shows that the server has read the pong sent before it.
      answering.socket.ping();
      await once(answering.socket, "pong");
    }
    await eventually(() => server.services.sockets.size === 1, "the silent socket to be dropped");
    expect(answering.socket.readyState).toBe(WebSocket.OPEN);
  });
});

it("holds at most a megabyte for a socket that has stopped reading", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`).on("error", () => {});
  const [[socket]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  client.pause();
  const connection = new Connection(socket, undefined);
  let most = 0;
  for (let sent = 0; sent < 5000 && connection.isOpen; sent++) {
    most = Math.max(most, socket.bufferedAmount);
    connection.send("x".repeat(10_000));
  }
  client.terminate();
  expect([connection.isOpen, most < 1_100_000]).toEqual([false, true]);
});

it("gives one address 4,000 sockets, and another as each closes", async () => {
  const all = new Sockets({ onNotice() {} }, true);
  const [school, home] = [{ ip: "192.0.2.1" }, { ip: "192.0.2.2" }];
  const sockets = Array.from({ length: 4000 }, () => all.open(new EventEmitter(), school).socket);
  await expect(all.checkQuota(school)).rejects.toMatchObject({ status: 429 });
  await expect(all.checkQuota(home)).resolves.toBeUndefined();
  sockets[0].emit("close");
  await expect(all.checkQuota(school)).resolves.toBeUndefined();
  for (const socket of sockets.slice(1)) socket.emit("close");
  all.closeAll();
});

it("keeps no timer while it has no socket", () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { socket } = new Sockets({ onNotice() {} }, true).open(new EventEmitter(), { ip: "192.0.2.1" });
  const whileOpen = vi.getTimerCount();
  socket.emit("close");
  expect(whileOpen - vi.getTimerCount()).toBe(1);
});

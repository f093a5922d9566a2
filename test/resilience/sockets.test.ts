import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { Line } from "../../src/server/live/lines.ts";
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
    await eventually(() => server.services.lines.size === 0, "the sockets to be forgotten");
  });
});

it("holds at most a megabyte for a socket that has stopped reading", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`).on("error", () => {});
  const [[socket]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  client.pause();
  const line = new Line(socket, undefined);
  let most = 0;
  for (let sent = 0; sent < 5000 && line.isOpen; sent++) {
    most = Math.max(most, socket.bufferedAmount);
    line.send("x".repeat(10_000));
  }
  client.terminate();
  expect([line.isOpen, most < 1_100_000]).toEqual([false, true]);
});

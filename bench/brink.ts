import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { Client } from "../test/support/client.ts";
import type { Contender } from "./subject.ts";

/** The built server as anyone would run it, with two new players for each game. */
export const brink: Contender = {
  script: new URL("../dist/cli/main.js", import.meta.url),
  args: (folder) => ["serve", "--port", "0", "--data", folder, "--no-rate-limit"],
  async connect(port, onSeen) {
    const client = new Client(`http://127.0.0.1:${port}`);
    const players = [await client.player(randomUUID()), await client.player(randomUUID())];
    const { id, seq: first } = await client.seated({ game: "target-100" }, players);
    let seq: number = first;
    const sockets = players.map(({ token }, seat) =>
      new WebSocket(`ws://127.0.0.1:${port}/api/tables/${id}/live?seq=${first}`, {
        headers: { authorization: `Bearer ${token}` },
      }).on("message", (data) => {
        const message = JSON.parse(String(data));
        if (message.type === "refused") throw new Error(message.detail);
        const latest = message.events?.at(-1)?.seq;
        if (latest === undefined) return;
        seq = Math.max(seq, latest);
        onSeen(seat, latest - first);
      }),
    );
    await Promise.all(sockets.map((socket) => once(socket, "message")));
    return {
      move: (seat, move) => sockets[seat]?.send(JSON.stringify({ move, seq })),
      close: () => sockets.map((socket) => socket.close()),
    };
  },
};

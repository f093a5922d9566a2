import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WebSocket } from "ws";
import { Client } from "../test/support/client.ts";
import type { Connect, Contender } from "./subject.ts";

/** Makes two new players and their table. Each then keeps to the server at their own port. */
export async function connectAt(ports: readonly number[], onSeen: Parameters<Connect>[1]): ReturnType<Connect> {
  const client = new Client(`http://127.0.0.1:${ports[0]}`);
  const players = [await client.player(randomUUID()), await client.player(randomUUID())];
  const { id, seq: first } = await client.seated({ game: "target-100" }, players);
  let seq: number = first;
  const sockets = players.map(({ token }, seat) =>
    new WebSocket(`ws://127.0.0.1:${ports[seat]}/api/tables/${id}/live?seq=${first}`, {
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
}

/** The built server as anyone would run it. */
export const brink: Contender = {
  script: new URL("../dist/cli/main.js", import.meta.url),
  args: (folder) => ["serve", "--port", "0", "--data", folder, "--no-rate-limit"],
  connect: (port, onSeen) => connectAt([port, port], onSeen),
  // Faces are added up once a second.
  settleMs: 1100,
};

/** Another checkout's build, named by AGAINST, to run in turn with this one. */
export const other: Contender | undefined = process.env.AGAINST
  ? { ...brink, script: pathToFileURL(join(process.env.AGAINST, "dist/cli/main.js")) }
  : undefined;

// The least that a durable server can do: bare ws, and one group-committed row for each move.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { WebSocket, WebSocketServer } from "ws";
import { apply, rollDie, start } from "./game.js";

export async function serve(folder) {
  const db = new DatabaseSync(join(folder, "floor.db"));
  db.exec("pragma journal_mode = wal; pragma synchronous = full");
  db.exec("create table if not exists moves (game text, seq integer, data text, primary key (game, seq))");
  const insert = db.prepare("insert into moves values (?, ?, ?)");
  const games = new Map();
  let batch = [];

  function commit() {
    const stored = batch;
    batch = [];
    db.exec("begin");
    for (const { row } of stored) insert.run(...row);
    db.exec("commit");
    for (const { game, row } of stored) for (const socket of game.sockets) socket.send(row[2]);
  }

  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket, { url }) => {
    const [, id, seat] = url.split("/");
    const game = games.get(id) ?? { state: start(), sockets: [] };
    games.set(id, game);
    game.sockets.push(socket);
    socket.on("close", () => games.delete(id));
    socket.on("message", (data) => {
      if (!apply(game.state, Number(seat), JSON.parse(data).move, rollDie)) return;
      if (batch.push({ game, row: [id, game.state.moves, JSON.stringify(game.state)] }) === 1) setImmediate(commit);
    });
  });
  await once(server, "listening");
  return server.address().port;
}

export async function connect(port, onSeen) {
  const id = randomUUID();
  const sockets = [0, 1].map((seat) =>
    new WebSocket(`ws://127.0.0.1:${port}/${id}/${seat}`).on("message", (data) => onSeen(seat, JSON.parse(data).moves)),
  );
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  return {
    move: (seat, move) => sockets[seat].send(JSON.stringify({ move })),
    close: () => sockets.map((socket) => socket.close()),
  };
}

import { apply, rollDie, start } from "./game.js";

export async function serve(_folder, variant) {
  const [{ Room, Server }, { schema }, { WebSocketTransport }] = await Promise.all(
    ["core", "schema", "ws-transport"].map((part) => import(`@colyseus/${part}`)),
  );
  const State = schema(Object.fromEntries(Object.keys(start()).map((field) => [field, "uint8"])));

  class Target extends Room {
    maxClients = 2;

    onCreate() {
      this.state = Object.assign(new State(), start());
      if (variant === "at-once") this.patchRate = null;
      this.onMessage("move", (client, move) => {
        if (apply(this.state, this.clients.indexOf(client), move, rollDie) && variant === "at-once")
          this.broadcastPatch();
      });
    }
  }

  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define("target", Target);
  await server.listen(0, "127.0.0.1");
  return transport.server.address().port;
}

export async function connect(port, onSeen) {
  const { Client } = await import("@colyseus/sdk");
  const client = new Client(`ws://127.0.0.1:${port}`);
  const rooms = [];
  for (const seat of [0, 1]) {
    const room = await (seat === 0 ? client.create("target") : client.joinById(rooms[0].roomId));
    await new Promise((resolve) => room.onStateChange((state) => resolve(onSeen(seat, state.moves))));
    rooms.push(room);
  }
  return {
    move: (seat, move) => rooms[seat].send("move", move),
    close: () => rooms.map((room) => room.leave()),
  };
}

import { createRequire } from "node:module";
import { apply, moverOf, start } from "./game.js";

const require = createRequire(import.meta.url);

const game = {
  name: "target",
  setup: start,
  disableUndo: true,
  moves: {
    play: {
      client: false,
      move({ G, playerID, random, events }, move) {
        if (!apply(G, Number(playerID), move, () => random.D6())) return "INVALID_MOVE";
        if (move !== "roll") events.endTurn({ next: String(moverOf(G)) });
        return undefined;
      },
    },
  },
};

export async function serve() {
  const { Server } = require("boardgame.io/server");
  const { appServer } = await Server({ games: [game], origins: [] }).run({ port: { host: "127.0.0.1", port: 0 } });
  return appServer.address().port;
}

export async function connect(port, onSeen) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const matchID = crypto.randomUUID();
  const clients = [];
  for (const seat of [0, 1]) {
    const multiplayer = SocketIO({
      server: `127.0.0.1:${port}`,
      socketOpts: { transports: ["websocket"], forceNew: true },
    });
    const client = Client({ game, matchID, playerID: String(seat), multiplayer, debug: false });
    await new Promise((resolve) => {
      client.subscribe((state) => state && resolve(onSeen(seat, state.G.moves)));
      client.start();
    });
    clients.push(client);
  }
  return {
    move: (seat, move) => clients[seat].moves.play(move),
    close: () => clients.map((client) => client.stop()),
  };
}

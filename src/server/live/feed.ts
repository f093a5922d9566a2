import type { Changed, Topic } from "../../api/live.ts";
import type { App, Services } from "../services.ts";
import type { Line } from "./lines.ts";

const GATHER_MS = 200;

function changed(topic: Topic): string {
  return JSON.stringify({ type: "changed", topic } satisfies Changed);
}

/** A socket that says only which lists have changed. Pages then read them again by their routes. */
export function feedRoutes(app: App, { store, lines }: Services): void {
  const listeners = new Map<string | undefined, Set<Line>>();
  const players = new Set<string>();
  let lobby = false;
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    for (const [player, own] of listeners) {
      for (const line of own) {
        if (lobby) line.send(changed("lobby"));
        if (player && players.has(player)) line.send(changed("my-games"));
      }
    }
    players.clear();
    lobby = false;
    timer = undefined;
  }

  store.onNotice((notice) => {
    if (listeners.size === 0) return;
    if (notice.kind === "lobby") lobby = true;
    if (notice.kind === "table") for (const player of notice.players) players.add(player);
    if (!timer) timer = setTimeout(flush, GATHER_MS).unref();
  });

  app.get(
    "/api/live",
    { websocket: true, config: { access: "optional" }, preHandler: lines.checkRoom },
    (socket, request) => {
      const line = lines.open(socket, request);
      const own = listeners.get(line.player) ?? new Set();
      listeners.set(line.player, own.add(line));
      socket.on("close", () => {
        own.delete(line);
        if (own.size === 0) listeners.delete(line.player);
      });
    },
  );
}

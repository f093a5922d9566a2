// Two thousand sockets arrive at a table at once, and leave when all have its history.
import { once } from "node:events";
import { WebSocket } from "ws";

const [url, token] = process.argv.slice(2);
const arrive = () =>
  once(new WebSocket(url.replace("http", "ws"), { headers: { authorization: `Bearer ${token}` } }), "message", {
    signal: AbortSignal.timeout(60_000),
  });
await Promise.all(Array.from({ length: 2000 }, arrive));
process.exit();

// The server restarts, and the page reloads, whenever their source changes.
import { spawn } from "node:child_process";
import { ensureBuilt, ensureInstalled, ROOT } from "./project.js";

ensureInstalled();
// The bots' solver thread runs from the build.
ensureBuilt();
const { createServer } = await import("vite");

const port = Number(process.env.PORT ?? 3000);
const serve = ["src/cli/main.ts", "serve", "--port", `${port + 1}`, "--public-url", `http://127.0.0.1:${port}`];
const server = spawn(process.execPath, ["node_modules/tsx/dist/cli.mjs", "watch", "--clear-screen=false", ...serve], {
  cwd: ROOT,
  stdio: ["ignore", "inherit", "inherit"],
});
process.on("exit", () => server.kill());
process.on("SIGINT", () => process.exit());

const proxy = { "^/api/(?!.*\\.ts)": { target: `http://127.0.0.1:${port + 1}`, ws: true } };
const vite = await createServer({ clearScreen: false, server: { host: "127.0.0.1", port, strictPort: true, proxy } });
await vite.listen();
vite.printUrls();

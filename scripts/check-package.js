// Installs the package outside the checkout, as a user would, and uses it. With --git, from the repository's last commit.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureInstalled, ROOT, run, runNpm, runTool } from "./project.js";

const USE = `
import { getGame, type Odds, odds } from "brink-dice";
const game = getGame("target-100", { target: 99 });
if (!game.ok) throw new Error(game.error.message);
const start: Odds = odds(game.value, game.value.start);
// @ts-expect-error: the types are real, so a wrong use fails
start.chances.toUpperCase;
if (start.chances.length !== 2) throw new Error("No odds");
`;

const cwd = mkdtempSync(join(tmpdir(), "brink-package-"));
process.on("exit", () => rmSync(cwd, { recursive: true, force: true }));
ensureInstalled();

function tarball() {
  runNpm(["pack", "--silent", "--pack-destination", cwd]);
  const file = join(cwd, readdirSync(cwd)[0]);
  runTool("publint/src/cli.js", ["run", file, "--strict"]);
  return file;
}

const source = process.argv.includes("--git") ? `git+${pathToFileURL(ROOT)}` : tarball();
writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
runNpm(["install", "--no-audit", "--no-fund", "--loglevel=error", source], { cwd });
writeFileSync(join(cwd, "use.ts"), USE);
runTool("typescript/bin/tsc", ["use.ts", "--strict", "--module", "nodenext", "--target", "es2023"], { cwd });
run(process.execPath, ["use.js"], { cwd });

runNpm(["exec", "--no", "--", "brink", "--version"], { cwd });
const main = join(cwd, "node_modules/brink-dice/dist/cli/main.js");
const server = spawn(process.execPath, [main, "serve", "--port", "0", "--data", "data"], {
  cwd,
  stdio: ["ignore", "pipe", "inherit"],
});
try {
  const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
  const [url] = /http:\S+/.exec(greeting);
  const page = await (await fetch(`${url}/play/target-100`)).text();
  const files = [...(await (await fetch(`${url}/sw.js`)).text()).matchAll(/url:"([^"]+)"/g)].map(([, file]) => file);
  assert(files.includes(/src="\.\/([^"]+)"/.exec(page)[1]), "the page's script is part of the app");
  for (const file of files) assert.equal((await fetch(`${url}/${file}`)).status, 200, file);

  // The perfect bot needs the solver's thread, a file that nothing imports.
  const headers = { "content-type": "application/json" };
  const post = async (path, body) =>
    (await fetch(`${url}/api${path}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
  headers.authorization = `Bearer ${(await post("/players", { name: "Ann" })).token}`;
  const { id } = await post("/tables", { game: "target-100", bots: ["perfect"] });
  let table = await post(`/tables/${id}/seats`, { salt: "a" });
  for (let tries = 0; tries < 150 && table.toMove !== 1; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    table = await (await fetch(`${url}/api/tables/${id}`)).json();
  }
  assert.match(table.moves, /^\dx10?$/);
  console.log(`The installed package serves all ${files.length} files of the app, plays, and imports with its types.`);
} finally {
  server.kill();
  await once(server, "exit");
}

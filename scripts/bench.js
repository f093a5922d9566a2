import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt, ensureInstalled, npmInstall, ROOT, runTool } from "./project.js";

const [name, ...args] = process.argv.slice(2);
ensureInstalled();
ensureBuilt();
if (name === "peers" && !existsSync(join(ROOT, "bench/peers/node_modules"))) npmInstall(join(ROOT, "bench/peers"));
runTool("tsx/dist/cli.mjs", [`bench/${name}.ts`, ...args]);

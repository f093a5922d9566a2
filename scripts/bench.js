import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt, ensureInstalled, npmInstall, ROOT, runTool } from "./project.js";

/** The benchmarks that need packages of their own, and the folders that list those. */
const PACKAGES = { peers: "bench/peers", pages: "bench/lighthouse" };

const [name, ...args] = process.argv.slice(2);
ensureInstalled();
ensureBuilt();
if (PACKAGES[name] && !existsSync(join(ROOT, PACKAGES[name], "node_modules"))) npmInstall(join(ROOT, PACKAGES[name]));
runTool("tsx/dist/cli.mjs", [`bench/${name}.ts`, ...args]);

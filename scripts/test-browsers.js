import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt, ensureInstalled, PATH_FOLDERS, ROOT, run } from "./project.js";

const NEEDS = {
  geckodriver: "Firefox, and geckodriver from Mozilla or conda-forge",
  WebKitWebDriver: "Debian's webkit2gtk-driver",
  "xvfb-run": "Debian's xvfb and xauth",
};

const missing = Object.keys(NEEDS).filter((name) => !PATH_FOLDERS.some((folder) => existsSync(join(folder, name))));
for (const name of missing) console.error(`${name} is not on the PATH. Install ${NEEDS[name]}.`);
if (missing.length > 0) process.exit(1);

ensureInstalled();
ensureBuilt();
// WebKit has no headless mode, so it gets a screen of its own.
const vitest = [process.execPath, join(ROOT, "node_modules/vitest/vitest.mjs"), "run", ...process.argv.slice(2)];
run("xvfb-run", ["--auto-servernum", ...vitest], { env: { ...process.env, OTHER_BROWSERS: "1" } });

import { join } from "node:path";
import { ensureBrowser } from "./browser.js";
import { ensurePostgres } from "./postgres.js";
import { ensureBuilt, ensureInstalled, ROOT, run, runTool } from "./project.js";

ensureInstalled();
ensureBuilt();
ensureBrowser();
ensurePostgres();
if (process.argv.includes("--long")) {
  runTool("vitest/vitest.mjs", ["run", "test/resilience", "src/analysis"], { env: { ...process.env, LONG: "1" } });
} else {
  run(process.execPath, ["scripts/bundle-command.js", "dist/cli/main.js", "dist/bundled"]);
  const env = { ...process.env, BUNDLED_COMMAND: join(ROOT, "dist/bundled/main.js") };
  runTool("vitest/vitest.mjs", ["run"], { env });
  runTool("@playwright/test/cli.js", ["test"], { env });
}

import { ensureBrowser } from "./browser.js";
import { ensurePostgres } from "./postgres.js";
import { ensureBuilt, ensureInstalled, runTool } from "./project.js";

ensureInstalled();
ensureBuilt();
ensureBrowser();
ensurePostgres();
if (process.argv.includes("--long")) {
  runTool("vitest/vitest.mjs", ["run", "test/resilience", "src/analysis"], { env: { ...process.env, LONG: "1" } });
} else {
  runTool("vitest/vitest.mjs", ["run"]);
  runTool("@playwright/test/cli.js", ["test"]);
}

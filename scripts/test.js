import { ensureBrowser } from "./browser.js";
import { ensurePostgres } from "./postgres.js";
import { ensureBuilt, ensureInstalled, runTool, startTool } from "./project.js";

ensureInstalled();
ensureBuilt();
ensurePostgres();
if (process.argv.includes("--long")) {
  runTool("vitest/vitest.mjs", ["run", "test/resilience", "src/analysis"], { env: { ...process.env, LONG: "1" } });
} else {
  ensureBrowser();
  // Both suites spend much of their time waiting, so they run together. The browser's report is held until last.
  const [others, browser] = await Promise.all([
    startTool("vitest/vitest.mjs", ["run"], "inherit"),
    startTool("@playwright/test/cli.js", ["test"], "pipe"),
  ]);
  process.stdout.write(browser.output);
  if (!others.passed) console.error("Tests outside the browser failed. Their report is above the browser's.");
  process.exitCode = others.passed && browser.passed ? 0 : 1;
}

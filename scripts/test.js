import { ensureBrowser } from "./browser.js";
import { ensureBuilt, ensureInstalled, runTool } from "./project.js";

ensureInstalled();
ensureBuilt();
ensureBrowser();
runTool("vitest/vitest.mjs", ["run"]);
runTool("@playwright/test/cli.js", ["test"]);

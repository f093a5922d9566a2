import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  // The tests mostly wait for dice to settle, so they share two cores well.
  workers: 3,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        // A name that is not localhost makes the page as limited as on a school's plain-HTTP network.
        "--host-resolver-rules=MAP school.test 127.0.0.1",
        "--no-proxy-server",
        // Pages are laid out, painted and hit-tested, but not turned into pixels, which no test reads.
        "--force-gpu-mem-available-mb=0",
        // Sounds are mixed in long stretches, and not a hundred times a second.
        "--audio-buffer-size=8192",
      ],
    },
  },
});

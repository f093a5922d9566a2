import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    globalSetup: ["test/support/global-setup.ts"],
    testTimeout: process.env.LONG ? 3_600_000 : 90_000,
    hookTimeout: 60_000,
    maxWorkers: 3,
  },
});

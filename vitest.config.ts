import { defineConfig } from "vitest/config";

const shared = {
  setupFiles: ["test/support/seed.ts"],
  testTimeout: process.env.LONG ? 3 * 3_600_000 : 120_000,
  hookTimeout: 60_000,
};

// Sharing loaded modules between files saves a fifth of the time, but a file that mocks one must run apart.
const MOCKING = ["test/resilience/model.test.ts"];

export default defineConfig({
  test: {
    globalSetup: ["test/support/global-setup.ts"],
    maxWorkers: 3,
    projects: process.env.OTHER_BROWSERS
      ? [{ test: { ...shared, name: "browsers", include: ["test/browsers/*.browsers.ts"] } }]
      : [
          {
            test: { ...shared, name: "brink", include: ["{src,test}/**/*.test.ts"], exclude: MOCKING, isolate: false },
          },
          { test: { ...shared, name: "apart", include: MOCKING } },
        ],
  },
});

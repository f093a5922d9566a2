import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { openSqlite } from "../../src/store/sqlite.ts";
import { ServerProcess } from "../../test/support/process.ts";
import { TestServer } from "../../test/support/test-server.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** A secure address, and one that Playwright's own requests can reach. Installing the app there would take seconds. */
export const uninstalled = ({ url }) => ({ baseURL: url, serviceWorkers: "block" });

async function withFolder(work) {
  const data = mkdtempSync(join(tmpdir(), "brink-"));
  await work(data);
  rmSync(data, { recursive: true });
}

/** Gives `use` a new server in this process, which starts ten times as fast as the command. */
export function withServer(use, { port, ...options } = {}) {
  return withFolder(async (data) => {
    const server = new TestServer(
      () => openSqlite(data),
      options,
      () => {},
    );
    await use(await server.start(port));
    server.app?.server.closeAllConnections();
    await server.stop();
  });
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
const newServer = ({}, use) => withServer(use);

/** Takes away what came after Safari 15.4 and is easy to reach for, so that no page comes to need it. */
function likeAnOldIpad() {
  for (const [owner, names] of [
    [Array.prototype, ["toSorted", "toReversed", "toSpliced", "with"]],
    [String.prototype, ["isWellFormed", "toWellFormed"]],
    [Set.prototype, ["union", "intersection", "difference"]],
    [AbortSignal, ["timeout", "any"]],
    [Object, ["groupBy"]],
    [Map, ["groupBy"]],
    [Promise, ["withResolvers"]],
    // Playwright's stand-in for sockets needs URL.parse, so test/built.test.ts looks for that one.
    [URL, ["canParse"]],
    [URLSearchParams.prototype, ["size"]],
    [HTMLFormElement.prototype, ["requestSubmit"]],
    [Navigator.prototype, ["userActivation"]],
    [Uint8Array, ["fromHex"]],
    [Error, ["captureStackTrace"]],
  ])
    for (const name of names) delete owner[name];
}

export const test = base.extend({
  server: newServer,
  // Here for every test, since tests whose worker fixtures differ cannot share a worker or its browser.
  sharedServer: [newServer, { scope: "worker" }],

  /** The app's pauses, as a share of their real length. A test of what a pause protects runs at 1. */
  pace: [0.1, { option: true }],

  /** Opens a path on a new device, over plain HTTP. A script error or a request to another host fails the test. */
  visit: async ({ browser, server, pace }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (path, { player, prepare, pace: brinkPace = pace, ...options } = {}) => {
      const baseURL = options.baseURL ?? server.url.replace("127.0.0.1", "school.test");
      const context = await browser.newContext({ reducedMotion: "reduce", ...options, baseURL });
      contexts.push(context);
      await context.addInitScript((given) => Object.assign(globalThis, given), { brinkPace });
      await context.addInitScript(likeAnOldIpad);
      if (player) await context.addCookies([{ name: "brink", value: player.token, url: baseURL }]);
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on(
        "request",
        (request) =>
          /^(blob|data):/.test(request.url()) || request.url().startsWith(baseURL) || faults.push(request.url()),
      );
      context.on("console", (message) => {
        if (message.type() === "error" && !/Failed to load resource|WebSocket/.test(message.text()))
          faults.push(message.text());
      });
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(path.replace(/^http:\/\/[^/]+/, ""));
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** A test that stores nothing on the server shares one. */
export const deviceTest = test.extend({ server: ({ sharedServer }, use) => use(sharedServer) });

/** Its server is the built command, which can be killed, read, and used beside other commands. */
export const commandTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: ({}, use) =>
    withFolder(async (data) => {
      const server = await new ServerProcess(["--data", data]).start();
      await use(Object.assign(server, { data }));
      await server.stop();
    }),
});

export { expect };

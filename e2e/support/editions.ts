import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import serveStatic from "@fastify/static";
import fastify from "fastify";
import { brink } from "../../test/support/process.ts";
import { expect } from "./fixtures.ts";

export const withSite = {
  /** The edition on a host that only serves files, deep under a path. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "brink site #1 é-"));
    expect(brink(["site", folder]).status).toBe(0);
    const host = fastify({ forceCloseConnections: true }).register(serveStatic, {
      root: folder,
      prefix: "/~maths/assets/year-3/",
    });
    const missed = [];
    host.setNotFoundHandler((request, reply) => missed.push(request.url) && reply.code(404).send());
    const url = `${await host.listen({ host: "127.0.0.1", port: 0 })}/~maths/assets/year-3/`;
    await use({ folder, url, file: pathToFileURL(join(folder, "brink.html")).href });
    await host.close();
    rmSync(folder, { recursive: true });
    expect(missed).toEqual([]);
  },
};

export const EDITIONS = {
  "from a sub-path": (visit, { url }, hash = "", options = {}) => visit(url + hash, { baseURL: url, ...options }),
  "from a disk": (visit, { file }, hash = "", options = {}) =>
    visit(file + hash, { baseURL: file, offline: true, ...options }),
};

/** For a visit that would be over before the app had installed. */
export const BRIEFLY = { serviceWorkers: "block" };

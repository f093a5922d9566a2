import { freePort } from "../../test/support/cluster.ts";
import { test, withServer } from "./fixtures.ts";

export const BASE = "/forum/brink";

/** A test whose server is known to browsers as `http://HOST:PORT/forum/brink`. */
export const underPath = (host) =>
  test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async server({}, use) {
      const port = await freePort();
      const publicUrl = `http://${host}:${port}${BASE}`;
      await withServer((server) => use(Object.assign(server, { url: server.url + BASE })), { port, publicUrl });
    },
  });

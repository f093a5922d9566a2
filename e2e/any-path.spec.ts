import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildServer } from "../dist/server/server.js";
import { openSqlite } from "../dist/store/sqlite.js";
import { Client } from "../test/support/client.ts";
import { button, commentary, link, press } from "./support/board.ts";
import { test as atTheRoot, expect } from "./support/fixtures.ts";
import { furnish, tour } from "./support/tour.ts";

const BASE = "/forum/brink";

const test = atTheRoot.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    const data = mkdtempSync(join(tmpdir(), "brink-"));
    const [store, publicUrl] = [await openSqlite(data), `http://127.0.0.1:${port}${BASE}`];
    const { app } = await buildServer({ store, publicUrl, logLevel: "silent" });
    await app.listen({ host: "127.0.0.1", port });
    await use(Object.assign(new Client(publicUrl), { data }));
    app.server.closeAllConnections();
    await app.close();
    await store.close();
    rmSync(data, { recursive: true });
  },
});

// The fixture fails a test at any request outside its base.
test("under a path, every page, link and request stays there", async ({ visit, server }) => {
  const { gm, paths } = await furnish(server);
  const options = { baseURL: `${server.url}/`, serviceWorkers: "block" };
  const page = await visit(`${BASE}/`, { ...options, player: gm });
  async function look(shown) {
    await expect(shown.locator("h1")).not.toHaveText(/Over the brink|went wrong/);
    const addresses = await shown.evaluate(() =>
      [...document.querySelectorAll("a, input[readonly]")]
        .map((each) => each.href ?? each.value)
        .filter((address) => address.startsWith("http")),
    );
    expect(addresses.filter((address) => !address.startsWith(`${server.url}/`))).toEqual([]);
  }
  await tour(page, paths, { look, open: (url) => visit(url, options), base: BASE });
});

test("under a path, a player signs up and plays, and the app installs for offline play", async ({ visit, server }) => {
  const page = await visit(`${BASE}/online`, { baseURL: `${server.url}/` });
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Make a table").click();
  const id = (await page.getByLabel("Link to this table").inputValue()).replace(`${server.url}/tables/`, "");
  await server.post(`/tables/${id}/seats`, { salt: "b" }, await server.player());
  await page.reload();
  await press(page, "Roll Die");
  await expect(link(page, "1 roll checked")).toBeVisible();

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.goto(`${server.url}/play/target-100?seats=perfect,me`);
  await expect(commentary(page)).toContainText("Oracle (bot) adds");
});

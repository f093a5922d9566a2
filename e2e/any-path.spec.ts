import { button, commentary, link, press } from "./support/board.ts";
import { expect } from "./support/fixtures.ts";
import { BASE, underPath } from "./support/under-path.ts";

const test = underPath("127.0.0.1");

// The fixture fails a test at any request outside its base.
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

import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectSqlite } from "../src/store/sqlite-driver.ts";
import { ServerProcess } from "../test/support/process.ts";
import { button, headline, link, seat } from "./support/board.ts";
import { expect, test } from "./support/fixtures.ts";

const FIXTURE = "test/fixtures/release-1";
const [keys, browser] = ["keys", "browser"].map((name) => JSON.parse(readFileSync(`${FIXTURE}/${name}.json`, "utf8")));

const upgraded = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const data = mkdtempSync(join(tmpdir(), "brink-"));
    copyFileSync(`${FIXTURE}/brink.db`, join(data, "brink.db"));
    // This server has the real clock, by which the fixture's classes would one day have expired.
    const db = connectSqlite(join(data, "brink.db"), "command");
    await db
      .updateTable("classes")
      .set({ expires_at: Date.now() + 86_400_000 })
      .execute();
    await db.destroy();
    const server = await new ServerProcess(["--data", data]).start();
    await use(server);
    await server.stop();
    rmSync(data, { recursive: true });
  },
});

upgraded("a browser as the first release left it has all that it had", async ({ visit }) => {
  const page = await visit("/play/darkhound-jack", {
    player: keys.players.dee,
    async prepare(opening) {
      await opening.clock.setFixedTime(keys.frozenAt);
      const { name, value, path } = browser.cookies.find((cookie) => cookie.name === "brink-teacher");
      await opening.context().addCookies([{ name, value, path, domain: "school.test" }]);
      await opening.addInitScript((stored) => {
        for (const [key, value] of Object.entries(stored)) localStorage[key] ??= value;
      }, browser.localStorage);
    },
  });
  // One level was banked, and one was still in the saved game.
  await expect(page.getByLabel("Name of player 1")).toHaveValue("İpek");
  await expect(seat(page, 0)).toContainText("Level 2");
  await expect(seat(page, 1)).toContainText("Level 1");
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");

  await page.goto("/play/target-100");
  await expect(seat(page, 0)).toContainText("60 to go");
  await expect(page.locator(".coach")).toContainText("the best");
  await expect(button(page, "Add As Is")).toHaveAccessibleDescription("");
  await page.goto("/play/target-100?rolls=1");
  await expect(headline(page)).toHaveText("Player 1 is the champion!");
  for (const kind of ["computer", "practice"]) {
    await page.goto(`/play/target-100?${kind}=1`);
    await expect(seat(page, 1)).toContainText("Oracle");
    await expect(page.getByRole("img", { name: "The die shows 4" })).toBeVisible();
  }
  await page.goto("/projector");
  await expect(page.getByLabel("Rolls so far")).toHaveText("15");
  await page.goto("/classroom");
  await link(page, JSON.parse(browser.localStorage["brink:classes"])[0].code).click();
  await expect(button(page, "Menu")).toBeVisible();
  await page.goto(`/tables/${keys.tables.browser}`);
  await expect(link(page, "2 rolls checked")).toBeVisible();
});

import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectSqlite } from "../src/store/sqlite-driver.ts";
import { ServerProcess } from "../test/support/process.ts";
import { button, headline, link, seat, seatName } from "./support/board.ts";
import { expect, test } from "./support/fixtures.ts";
import { languageMenu } from "./support/languages.ts";

const frozen = (release) =>
  ["keys", "browser"].map((name) => JSON.parse(readFileSync(`test/fixtures/${release}/${name}.json`, "utf8")));

const withFrozen =
  ({ frozenAt }, browser, cookies) =>
  async (page) => {
    await page.clock.setFixedTime(frozenAt);
    await page.context().addCookies(cookies.map((cookie) => ({ ...cookie, domain: "school.test" })));
    await page.addInitScript((stored) => {
      if (!localStorage["brink:version"]) Object.assign(localStorage, stored);
    }, browser.localStorage);
  };

const upgradedFrom = (release) =>
  test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async server({}, use) {
      const data = mkdtempSync(join(tmpdir(), "brink-"));
      copyFileSync(`test/fixtures/${release}/brink.db`, join(data, "brink.db"));
      // This server has the real clock, by which the fixture's classes would one day have expired.
      const db = connectSqlite(join(data, "brink.db"));
      for (const table of release === "release-1" ? ["classes"] : ["classes", "teachers"])
        await db
          .updateTable(table)
          .set({ expires_at: Date.now() + 86_400_000 })
          .execute();
      await db.destroy();
      const server = await new ServerProcess(["--data", data]).start();
      await use(server);
      await server.stop();
      rmSync(data, { recursive: true });
    },
  });

upgradedFrom("release-1")("a browser as the first release left it has all that it had", async ({ visit }) => {
  const [keys, browser] = frozen("release-1");
  const { name, value, path } = browser.cookies.find((cookie) => cookie.name === "brink-teacher");
  const page = await visit("/play/darkhound-jack", {
    player: keys.players.dee,
    prepare: withFrozen(keys, browser, [{ name, value, path }]),
  });
  // One level was banked, and one was still in the saved game.
  await expect(seatName(page, 0)).toHaveText("İpek");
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

upgradedFrom("release-2")("a browser as the second release left it has all that it had", async ({ visit }) => {
  const [keys, browser] = frozen("release-2");
  const page = await visit("/", { timezoneId: "UTC", prepare: withFrozen(keys, browser, browser.cookies) });
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await languageMenu(page).selectOption("en");
  await expect(page.getByRole("img", { name: "beaten" })).toHaveCount(1);
  await link(page, "Badges and bests").click();
  await expect(page.getByRole("row", { name: /Pip/ })).toHaveText("Pip (bot)100");
  await page.goto("/puzzle/target-100");
  await expect(button(page, "Copy my result")).toBeVisible();
  await page.goto("/");
  await button(page, "Max").click();
  await link(page, "Play the computer: Target 100").click();
  await expect(button(page, "Add As Is")).toBeEnabled();
  await page.goto("/verify");
  await button(page, "Check").click();
  await expect(page.getByText("That is this site's key.")).toBeVisible();
  await page.goto("/classroom");
  await expect(link(page, "3B")).toBeVisible();
  await page.goto(`/join/${keys.class}`);
  await page.locator(".sharers button").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator(".seat")).toBeVisible();
});

upgradedFrom("release-3")("a browser as the third release left it has all that it had", async ({ visit }) => {
  const [keys, browser] = frozen("release-3");
  const page = await visit("/path", { timezoneId: "UTC", prepare: withFrozen(keys, browser, browser.cookies) });
  await expect(link(page, "Next: Make a ten")).toBeVisible();
  await page.goto("/play/target-100?computer=1");
  await expect(seatName(page, 0)).toHaveText("Mia");
  await expect(seat(page, 0).locator('[data-filled="true"]')).toHaveCount(1);
  await page.goto("/online");
  await expect(page.getByText("Playing as مريم")).toBeVisible();
  await page.goto(`/join/${keys.class}`);
  await page.locator(".sharers button").click();
  await expect(page.locator(".seat").first()).toBeVisible();
});

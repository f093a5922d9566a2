import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LANGUAGE_NAMES } from "../src/words/languages.ts";
import { button, commentary, expectToFit, withDice, withSaved } from "./support/board.ts";
import { deviceTest, expect, test } from "./support/fixtures.ts";
import { LONG_NAME, RIGHT_TO_LEFT } from "./support/tour.ts";

deviceTest("a board with long and right-to-left names fits every screen", async ({ visit }) => {
  const names = [LONG_NAME, RIGHT_TO_LEFT, LONG_NAME];
  for (const [game, moves] of [
    ["target-100", "2x1 ".concat("1x1 ".repeat(35))],
    ["darkhound-jack", "10 1 1 11 ".repeat(5)],
  ]) {
    const page = await visit(`/play/${game}`, { prepare: withSaved(game, { names, moves, seen: 9 }) });
    await button(page, "Menu").waitFor();
    for (const [width, height] of [
      [360, 640],
      [1280, 800],
      [1920, 1080],
      [1024, 768],
      [768, 1024],
    ]) {
      await page.setViewportSize({ width, height });
      await expectToFit(page);
    }
  }
});

deviceTest("a whole game by keyboard, going only by what a screen reader is told", async ({ visit }) => {
  const page = await visit("/", { prepare: withDice([10, 1, 1, 11, 5, 4, 10, 11, 7, 10, 1, 11]) });
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  async function tabTo(name) {
    for (let tabs = 0; (await focused()) !== name; tabs++) {
      expect(tabs, `tabs to ${name}`).toBeLessThan(20);
      await page.keyboard.press("Tab");
    }
  }
  async function hit(name, heard) {
    await tabTo(name);
    await expect(button(page, name)).toBeEnabled();
    await page.keyboard.press("Enter");
    await expect(commentary(page).locator("p").last()).toContainText(heard);
  }
  await tabTo("Play together: Darkhound Jack");
  await page.keyboard.press("Enter");
  for (const heard of [
    "Player 1 rolls 10. Player 2's turn.",
    "Player 2 rolls 1.",
    "Player 3 rolls 1.",
    "Player 1 goes up a level. Player 2's turn.",
    "2 rolls 5",
    "3 rolls 4",
    "1 rolls 10",
  ])
    await hit("Roll Die", heard);
  for (const heard of ["Player 2 stands on 5.", "Player 3 stands on 4."]) await hit("Stand", heard);
  for (const heard of ["Player 1 wins round 2", "3 rolls 7", "1 rolls 10", "2 rolls 1."]) await hit("Roll Die", heard);
  await hit("Stand", "Player 3 stands on 7.");
  await hit("Roll Die", "Player 1 is the champion!");
  expect(await focused()).toBe("Review");
});

deviceTest("the home page and each board load at most 50 kB of gzipped script", async ({ visit }) => {
  const boards = LANGUAGE_NAMES.map((name) => `/play/target-100?lang=${name}`);
  for (const path of ["/", ...boards, "/play/darkhound-jack?computer=1"]) {
    const page = await visit(path);
    await page.waitForLoadState("networkidle");
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => new URL(name).pathname)
        .filter((name) => name.endsWith(".js")),
    );
    const bytes = scripts.reduce((all, script) => all + gzipSync(readFileSync(`dist/web${script}`)).length, 0);
    test.info().annotations.push({ type: path, description: `${bytes} bytes` });
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThanOrEqual(50_000);
  }
});

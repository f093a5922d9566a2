import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { PAGES } from "../src/api/pages.ts";
import { brink } from "../test/support/process.ts";
import { button, commentary, expectToFit, press, withDice, withSaved } from "./support/board.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";

const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff Jnr";
const RIGHT_TO_LEFT = "مريم الزهراء";

/** As a link in the app would, which is far quicker than a load. */
function follow(page, path) {
  return page.evaluate(async (href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
    await new Promise(requestAnimationFrame);
  }, path);
}

async function expectAccessible(page) {
  await page.locator("h1").waitFor();
  await expect(page.locator(".waiting").filter({ hasText: /Loading|Working|Joining/ })).toHaveCount(0);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const found = await window.axe.run({
      resultTypes: ["violations"],
      preload: false,
      rules: { "target-size": { enabled: true } },
    });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  expect.soft(violations, page.url()).toEqual([]);
  expect
    .soft(
      await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      `${page.url()} scrolls sideways`,
    )
    .toBe(0);
}

for (const [look, options] of [
  ["light, on a phone", { ...PHONE }],
  ["dark, on a laptop", { colorScheme: "dark" }],
]) {
  test(`axe finds nothing on any page: ${look}`, async ({ visit, server }) => {
    const gm = JSON.parse(brink(["gm", "Morgan", "--json", "--data", server.data]).stdout);
    const players = [await server.player(LONG_NAME), await server.player(RIGHT_TO_LEFT), gm];
    const waiting = await server.seated({ game: "darkhound-jack" }, players);
    const { id } = await server.moves(
      await server.seated({ game: "target-100", clock: 86_400 }, players.slice(1)),
      players,
      "roll x10 roll",
    );
    await server.post(`/tables/${id}/calls`, { message: "Help." }, players[1]);
    await server.post("/rolls", { dice: "4d6kh3", salt: "a", label: LONG_NAME }, players[0]);
    await server.post(`/players/${players[0].id}/moderation`, { act: "adjust-level", change: 2, reason: "Owed." }, gm);
    const moves = `?p1=${LONG_NAME}&p2=${RIGHT_TO_LEFT}&moves=40 5 6 50 4 2`;
    const special = {
      play: ["/play/target-100", "/play/darkhound-jack"],
      rules: ["/rules/target-100", "/rules/darkhound-jack"],
      review: [`/review/target-100${moves}`],
      explore: [`/explore/target-100${moves}`],
      table: [`/tables/${id}`, `/tables/${waiting.id}`],
      rollerRoll: [`/players/${players[0].id}/rolls/1`],
      profile: [`/players/${players[0].id}`],
      classroom: [],
      pupil: [],
    };
    const paths = Object.entries(PAGES).flatMap(
      ([name, path]) => special[name] ?? path.replace(":id", id).replace(":number", "1").replace(":game", "target-100"),
    );
    const page = await visit("/nowhere", { ...options, player: gm });
    await expectAccessible(page);
    for (const path of paths) {
      await follow(page, path);
      await expectAccessible(page);
    }

    await follow(page, "/classroom?rolls=2");
    await button(page, "Start a class").click();
    await page.waitForURL(/class\//);
    const pupil = await visit(page.url().replace("/class/", "/join/"), options);
    await expect(page.getByText("1 pupil ready").first()).toBeVisible();
    await press(page, "Roll Die");
    await press(pupil, "Add As Is");
    await expectAccessible(pupil);
    for (const steps of [[], ["Show the choices"], ["Roll Die", "Show the choices"]]) {
      await press(page, ...steps);
      await expectAccessible(page);
    }
    await button(page, "Menu").click();
    await expectAccessible(page);
  });
}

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
  for (const path of ["/", "/play/target-100", "/play/darkhound-jack?computer=1"]) {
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

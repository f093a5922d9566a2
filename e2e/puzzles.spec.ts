import { ADD, searchFor } from "../src/learning/oracle.ts";
import { newProgress } from "../src/learning/progress.ts";
import { STAGE_IDS } from "../src/learning/stages.ts";
import { button, expectToFit, headline, link, press } from "./support/board.ts";
import { expect, SMALL, deviceTest as test } from "./support/fixtures.ts";
import { follow } from "./support/tour.ts";

/** Mia has passed so many stages, and shares the device with Max. It is the 10th of March. */
const onThePath = (passed, oracle?) => async (page) => {
  await page.clock.setFixedTime("2027-03-10T12:00");
  const stages = Object.fromEntries(STAGE_IDS.slice(0, passed).map((id) => [id, { passed: 1 }]));
  const [mia, max] = ["Mia", "Max"].map((name) => ({
    id: name.toLowerCase(),
    name,
    tally: name,
    settings: {},
    games: {},
  }));
  const device = {
    player: "mia",
    first: "mia",
    people: [{ ...mia, path: { ...newProgress(), stages, oracle } }, max],
    saves: [],
  };
  await page.addInitScript((text) => {
    localStorage["brink:version"] ??= 3;
    localStorage["brink:people"] ??= text;
    document.execCommand = () => (window.copied = document.activeElement.value);
  }, JSON.stringify(device));
};

async function handIn(page, ...nexts) {
  for (const next of nexts) {
    await page.locator(".open-dice button").last().click();
    await press(page, "That's my closest");
    await expectToFit(page);
    await press(page, next);
  }
}

test("a child plays their stage's puzzle, and an earlier day, which adds nothing to the streak", async ({ visit }) => {
  const page = await visit("/puzzle/target-100", { ...SMALL, prepare: onThePath(8) });
  const title = page.locator("h1");
  await link(page, "My stage's puzzle").click();
  await expect(headline(page)).toHaveText("How close to 99 can you get?");
  await handIn(page, "Next", "Next", "See how I did");
  await button(page, "Other days").click();
  await expect(page.locator(".calendar a")).toHaveCount(28);
  await expect(page.locator(".calendar a").last()).toHaveAccessibleName("Mar 10, 2027, done");
  await link(page, "Mar 9, 2027").click();
  await handIn(page, "Next");
  await page.reload();
  await expect(title).toHaveText("Puzzle of Mar 9, 2027 · Stage 9 2 of 3");
  await handIn(page, "Next", "See how I did");
  await button(page, "Copy my result").click();
  await expect
    .poll(() => page.evaluate(() => window.copied))
    .toMatch(/^Brink: Target 99 \(Stage 9\), Mar 9, 2027\n.* out of 3\n.*\?stage=ahead&day=2027-03-09$/);
  await link(page, "Everyone's puzzle").click();
  await expect(title).toHaveText("Puzzle of Mar 9, 2027 1 of 3");
  await follow(page, "/puzzle/target-100?stage=ahead");
  await expect(button(page, "Copy my result")).toBeVisible();
  await expect(page.getByText("in a row")).toHaveCount(0);
  await follow(page, "/");
  await expect(page.locator(".puzzle-link").first()).toHaveAccessibleName(/Target 100$/);

  for (const [address, words] of [
    ["darkhound-jack?day=2027-03-11", "has not come yet"],
    ["target-100?stage=none", "not on the path"],
    ["target-100?day=2027-02-10", "too long ago"],
    ["target-100?day=2027-02-30", "not a real date"],
    ["darkhound-jack?stage=rods", "not on the path"],
  ]) {
    await follow(page, `/puzzle/${address}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("Oracle's challenge opens at the top, outlasts a reload and a second tab, and passes a level", async ({
  visit,
}) => {
  const early = await visit("/path/oracle", { prepare: onThePath(11) });
  await expect(early.locator("main")).toContainText("Pass the last stage");
  await expect(button(early, "Start")).toHaveCount(0);

  const page = await visit("/path/oracle", {
    ...SMALL,
    prepare: onThePath(12, { level: 10, best: 9, stars: 2, at: 0 }),
  });
  await button(page, "Start").click();
  const challenge = await page.evaluate(() => JSON.parse(localStorage["brink:people"]).people[0].path.oracle.challenge);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  for (const [index, { best }] of searchFor(challenge).wanted.entries()) {
    await press(page, (best === ADD) === index > 0 ? "Add As Is" : "Multiply by 10");
    for (const each of index > 0 ? [page] : [page, tab])
      await expect(headline(each)).toContainText(index > 0 ? "Right!" : "was better");
    await expectToFit(page);
    if (index === 0) await tab.close().then(() => page.reload());
    else await press(page, index < 9 ? "Next" : "See how I did");
  }
  await expect(page.locator(".puzzle-result")).toContainText(/9 out of 10.*You passed level 10!.*Level 11/);
  await expectToFit(page);
  await press(page, "Ten more");
  await expect(page.locator("h1")).toHaveText("Oracle's challenge 1 of 10");
});

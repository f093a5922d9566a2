import { ruleChanges } from "../src/games/rule-text.ts";
import { PRESETS } from "../src/games/target-100/presets.ts";
import { target100 } from "../src/games/target-100/referee.ts";
import {
  button,
  commentary,
  expectToFit,
  headline,
  home,
  link,
  NEARLY_WON,
  press,
  seat,
  withDice,
  withSaved,
} from "./support/board.ts";
import { expect, SMALL, deviceTest as test } from "./support/fixtures.ts";

const worth = (picture) =>
  picture.locator("[data-worth]").evaluateAll((pieces) => pieces.reduce((all, { dataset }) => all + +dataset.worth, 0));

async function choose(page, label) {
  await button(page, "Menu").click();
  await page.getByLabel(label).check();
  await button(page, "Close").click();
}

test("beating Pip is a moment, earns badges once, and leads to Sage, also from the home page", async ({ visit }) => {
  const page = await visit("/play/target-100?computer=1", {
    ...SMALL,
    prepare: withSaved("target-100:computer", NEARLY_WON),
  });
  await press(page, "Add As Is");
  await expect(page.locator(".cup")).toBeVisible();
  await expect(seat(page, 0)).not.toContainText("short");
  await expect(seat(page, 1)).toContainText("Wow!");
  await expect(page.locator(".honours .tag")).toHaveText([/Exactly 100/, /Steady hand/, /No mistakes/]);
  await expectToFit(page);
  await page.reload();
  await expect(button(page, "Play Sage")).toBeVisible();

  await home(page);
  const ladder = page.getByRole("list", { name: "Opponents" }).first();
  await expect(ladder.locator('[aria-current="step"]')).toHaveText("Sage");
  await expect(ladder.getByRole("img", { name: "beaten" })).toHaveCount(1);
  await link(page, "Play the computer: Target 100").click();
  await expect(seat(page, 1)).toContainText("Sage (bot)");
  await expect(button(page, "Roll Die")).toBeEnabled();
  await home(page);
  await link(page, "Badges and bests").click();
  await expect(page.getByRole("row", { name: /Pip/ })).toHaveText("Pip (bot)100");
});

test("the daily boards follow the local date, count first answers, and share no figure", async ({ visit }) => {
  const page = await visit("/puzzle/target-100", {
    ...SMALL,
    timezoneId: "Pacific/Auckland",
    async prepare(opening) {
      await opening.clock.setFixedTime("2027-01-01T23:50+13:00");
      await opening.addInitScript(() => {
        document.execCommand = () => (window.copied = document.activeElement.value);
      });
    },
  });
  async function handIn(...dice) {
    for (const die of dice) await page.getByRole("button", { name: `Die ${die} ` }).click();
    await press(page, "That's my closest");
  }
  // The boards are 421363, 561345 and 643661.
  await expect(button(page, "That's my closest")).toBeDisabled();
  for (const die of [1, 5]) await page.getByRole("button", { name: `Die ${die} ` }).click();
  await expect(headline(page)).toHaveText("Too much!");
  await expect(button(page, "That's my closest")).toBeDisabled();
  await handIn(1, 4);
  await expect(headline(page)).toHaveText("You found the best!");
  await expectToFit(page);
  await page.reload();
  await expect(page.locator("h1")).toContainText("2 of 3");
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(tab.locator("h1")).toContainText("2 of 3");
  await page.clock.setFixedTime("2027-01-02T00:10+13:00");
  await handIn(2);
  for (const each of [page, tab]) await expect(headline(each)).toHaveText("Good try! The best is 96");
  await press(page, "Next");
  await handIn(2, 3, 6);
  await press(page, "See how I did");
  await button(page, "Copy my result").click();
  await expect
    .poll(() => page.evaluate(() => window.copied))
    .toBe(`Brink: Target 100, Jan 1, 2027\n⭐🟤⭐ 2 out of 3\n${page.url()}?day=2027-01-01`);

  await button(page, "Today's puzzle").click();
  for (const next of ["Next", "Next", "See how I did"]) {
    await handIn(1);
    await press(page, next);
  }
  await expect(page.getByText("2 days in a row")).toBeVisible();
  await link(page, "More to practise").click();
  await expect(page.locator("h1")).toHaveText("Practice 1 of 3");
  await page.clock.setFixedTime("2027-01-04T00:10+13:00");
  await home(page);
  await expect(link(page, /Today's puzzle.*Target/)).not.toContainText("days");
});

test("the daily positions give their reasons afterwards, at night whatever the theme", async ({ visit }) => {
  const page = await visit("/puzzle/darkhound-jack", { ...SMALL, colorScheme: "light" });
  let right = 0;
  for (const next of ["Next", "Next", "Next", "Next", "See how I did"]) {
    await expect(headline(page)).toContainText("Roll or stand?");
    await expect(page.locator(".coach")).toHaveCount(0);
    await press(page, "Stand");
    await expect(page.locator(".coach")).toContainText("the best");
    if ((await headline(page).textContent()).startsWith("Right")) right++;
    await expectToFit(page);
    await press(page, next);
  }
  await expect(page.getByRole("heading", { name: `${right} out of 5` })).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(15, 11, 20)");
});

test("under every preset the pictures are worth what they stand for, and the board fits", async ({ visit }) => {
  for (const rules of [...PRESETS.map((preset) => preset.rules), { ...PRESETS[0].rules, target: 200 }]) {
    const page = await visit(`/play/target-100?${new URLSearchParams(ruleChanges(target100(rules)))}`, {
      ...SMALL,
      prepare: withDice([5]),
    });
    const face = rules.faces[4];
    const cube = rules.target < 10 ? 0.1 : 1;
    await press(page, "Roll Die");
    await expect(page.locator(".actions .heap")).toHaveCount(rules.multipliers.length);
    await expectToFit(page);
    for (const [index, by] of rules.multipliers.entries())
      expect(await worth(page.locator(".actions .heap").nth(index))).toBe(Math.round((face * by) / cube));
    await expect(page.locator(".actions .coin")).toHaveCount(rules.multipliers.length === 3 ? 3 * face : 0);
    await press(page, `${rules.multipliers.at(-1)}`.replace(/^1$/, "Add As Is").replace(/^\d+$/, "Multiply by $&"));
    await expect.poll(() => worth(seat(page, 0))).toBe(Math.round((face * rules.multipliers.at(-1)) / cube));
    await expect(seat(page, 0).locator(".key")).toHaveText(cube === 1 ? [] : ["= 0.1"]);
  }
});

test("ten cubes are seen in a row before they are a rod", async ({ visit }) => {
  const page = await visit("/play/target-100", {
    reducedMotion: "no-preference",
    prepare: withSaved("target-100", { moves: "6 1 6 1" }),
  });
  const opacitiesAt = (time) =>
    seat(page, 0).evaluate((card, at) => {
      for (const part of card.querySelectorAll(".ten-cubes, .rod")) part.replaceWith(part.cloneNode(true));
      for (const animation of card.getAnimations({ subtree: true })) animation.currentTime = at;
      return [".ten-cubes", ".rod"].map((part) => getComputedStyle(card.querySelector(part)).opacity);
    }, time);
  await expect(seat(page, 0).locator(".ten-cubes .cube")).toHaveCount(10);
  expect([await opacitiesAt(500), await opacitiesAt(2000)]).toEqual([
    ["1", "0"],
    ["0", "1"],
  ]);
});

test("adding: the hint fits the slip, a right total is seen, and Show me shows", async ({ visit }) => {
  const page = await visit("/play/target-100", { pace: 1, prepare: withSaved("target-100", { moves: "40 5 3?" }) });
  await choose(page, "I do the adding");
  await press(page, "Add As Is");
  const dialog = page.getByRole("dialog");
  for (const [answer, hint] of [
    ["403", "side by side"],
    ["70", "You have 4 tens. Add 3 ones."],
    ["34", "right digits"],
    ["43", "40 + 3 = 43"],
  ]) {
    await page.getByLabel("40 + 3 =").fill(answer);
    await page.keyboard.press("Enter");
    await expect(dialog).toContainText(hint);
  }
  await expect(dialog).toBeHidden();
  await press(page, "Roll Die", "Multiply by 10");
  await dialog.getByRole("textbox").fill("1");
  await page.keyboard.press("Enter");
  await button(page, "Show me").click();
  await expect(dialog.locator(".sum")).toHaveText(/^5 \+ (\d)0 = \1[5]$/);
  await expect(button(page, "Carry on")).toBeFocused();
});

/** Stands in for the device's voices, since a test machine has none. Speech ends when the test says. */
const withVoices = (voices) => (page) =>
  page.addInitScript((given) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, { getVoices: () => given, speak: (utterance) => window.spoken.push(utterance) });
  }, voices);

test("reading aloud uses only a voice on the device, and a bot waits for it", async ({ visit }) => {
  const network = { name: "far", lang: "en-US", localService: false };
  const silent = await visit("/play/target-100", { prepare: withVoices([network]) });
  await button(silent, "Menu").click();
  await expect(silent.getByText("no voice of its own")).toBeVisible();

  const page = await visit("/play/target-100?computer=1", {
    async prepare(opening) {
      await withVoices([network, { name: "near", lang: "en-GB", localService: true }])(opening);
      await withDice([4])(opening);
      await opening.clock.install();
    },
  });
  const last = () => page.evaluate(() => `${window.spoken.at(-1)?.voice.name}: ${window.spoken.at(-1)?.text}`);
  await choose(page, "Read aloud");
  await press(page, "Roll Die");
  await expect.poll(last).toContain("near: Player 1 rolls 4. You choose: add 4 or 40.");
  await press(page, "Add As Is");
  await expect.poll(last).toContain("adds 4");
  await page.clock.runFor(1000);
  await expect(commentary(page)).not.toContainText("Pip (bot) rolls");
  await page.evaluate(() => window.spoken.at(-1).onend());
  await expect.poll(last).toContain("Pip (bot) rolls 4.");
});

test("a bust bot's turn does not tumble the die", async ({ visit }) => {
  const page = await visit("/play/target-100?computer=1", {
    prepare: withSaved("target-100:computer", { moves: "1 60 1 60 1?" }),
  });
  await button(page, "Add As Is").waitFor();
  await page.locator(".die").evaluate((die) => {
    window.tumbles = 0;
    new MutationObserver(() => window.tumbles++).observe(die, { attributeFilter: ["data-tumbling"] });
  });
  await press(page, "Add As Is");
  await expect(commentary(page)).toContainText("adds nothing");
  expect(await page.evaluate(() => window.tumbles)).toBe(0);
  await expect(seat(page, 1)).toContainText("Oops!");
});

test("on a small phone the die is central, and with large text the buttons stay on the screen", async ({ visit }) => {
  for (const [game, moves] of [
    ["target-100", "40 3 5?"],
    ["darkhound-jack", "4 5 6"],
  ]) {
    const page = await visit(`/play/${game}?computer=1`, {
      ...SMALL,
      prepare: withSaved(`${game}:computer`, { moves }),
    });
    const { x, width, height } = await page.locator(".die").boundingBox();
    expect([Math.round(x + width / 2), height >= 80]).toEqual([160, true]);
    await expectToFit(page);
    const browser = await page.context().newCDPSession(page);
    for (const standard of [24, 32]) {
      await browser.send("Page.setFontSizes", { fontSizes: { standard } });
      await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
      await expect(page.locator(".actions")).toBeInViewport({ ratio: 1 });
    }
  }
});

test("a review opens on a good move and one to try, and Back from trying returns to that move", async ({ visit }) => {
  const page = await visit("/review/target-100?p2=Pip (bot)&moves=40 5 6 50 4 2");
  await expect(page.getByRole("heading", { name: /Well done/ })).toHaveText("Well done, Player 1");
  await expect(page.locator("main")).not.toContainText(/blunder/i, { useInnerText: true });
  await button(page, "Show it on the board").click();
  await button(page, "Try it again against the computer").click();
  await expect(button(page, "Multiply by 10")).toBeEnabled();
  await page.goBack();
  await expect(page.getByRole("slider")).toHaveValue("10");
  await expect(button(page, "Try it again against the computer")).toBeInViewport();
});

test("the second half of a double tap on a link does nothing on the next page", async ({ visit }) => {
  const page = await visit("/", { pace: 10 });
  const puzzle = link(page, "Today's puzzle").first();
  const die = page.locator(".open-dice button").first();
  await puzzle.press("Enter");
  const { x, y, width } = await die.boundingBox();
  await page.goBack();
  // The link is put where the die will come.
  await puzzle.evaluate((target, at) => Object.assign(target.style, { position: "fixed", zIndex: 9, ...at }), {
    left: `${x}px`,
    top: `${y}px`,
  });
  await page.mouse.click(x + 20, y + 20);
  await expect(die).toBeVisible();
  await page.mouse.click(x + 20, y + 20);
  await expect(die).toHaveAttribute("data-raised", "false");
  await page.mouse.click(x + width - 10, y + 20);
  await expect(die).toHaveAttribute("data-raised", "true");
});

test("the way back to the Classroom page keeps the house rules", async ({ visit }) => {
  const page = await visit("/projector?multipliers=1,5,10");
  await link(page, "Classroom").click();
  await expect(button(page, "Coins")).toHaveAttribute("aria-pressed", "true");
});

test("the coach gives no total away to a child who does the adding", async ({ visit }) => {
  const page = await visit("/play/target-100", { prepare: withSaved("target-100", { moves: "40 5 3?" }) });
  await choose(page, "Coach");
  await expect(page.locator(".coach")).toContainText("70");
  await choose(page, "I do the adding");
  await expect(page.locator(".coach")).toContainText("the best");
  await expect(page.locator(".coach")).not.toContainText("70");
});

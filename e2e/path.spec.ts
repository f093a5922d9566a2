import { pointsOf } from "../src/games/target-100/house-rules.ts";
import { bestMultiplier, questionIn } from "../src/learning/round.ts";
import { button, expectToFit, headline, link, message, press, seat, withDice, withSaved } from "./support/board.ts";
import { expect, SMALL, deviceTest as test } from "./support/fixtures.ts";
import { atRound, progressAt, storedProgress, withProgress } from "./support/path.ts";
import { follow } from "./support/tour.ts";

const nameOf = (by) => (by === 1 ? "Add As Is" : `Multiply by ${by}`);
const answerTo = ({ asks, total, face, multiplier }) => (asks === "sum" ? total : 0) + pointsOf(face, multiplier);

async function type(page, answer) {
  await page.getByRole("textbox").fill(`${answer}`);
  await page.keyboard.press("Enter");
}

/** Plays a practice round with the best choices, and gives each question to `reply`. */
async function playRound(page, id, reply = (question) => type(page, answerTo(question))) {
  const stored = async () => (await storedProgress(page)).stages[id].round;
  for (;;) {
    await press(page, "Roll Die");
    await press(page, nameOf(bestMultiplier(await stored())));
    const round = await stored();
    if (round.owed) await reply(questionIn(round));
    await expect(page.getByRole("dialog")).toHaveCount(0);
    if ((await stored()).outcome) return stored();
  }
}

test("a new child passes the first stage, and a parent reads of it and prints it", async ({ visit }) => {
  const page = await visit("/", { ...SMALL, pace: 0.02 });
  await link(page, "Learn step by step").click();
  await expect(page.locator(".trail a")).toHaveCount(1);
  await link(page, "Next: Rods and cubes").click();
  await expect(page.getByText("A cube is 1. A rod is 10.").first()).toBeVisible();
  await expectToFit(page);
  await press(page, "Practise");
  await expect(headline(page)).toHaveText("These rolls are picked for practice");
  while ((await playRound(page, "rods")).outcome !== "passed") await press(page, "Next round");
  await expect(headline(page)).toHaveText("You passed this stage!");
  await expect(page.getByRole("img", { name: /9 out of 9|10 out of 10/ })).toBeVisible();
  await expectToFit(page);
  await press(page, "Next stage");
  await expect(page.locator("h1")).toHaveText("Don't go over Stage 2 of 12");

  await follow(page, "/path/stages/ones");
  await expect(page.getByText("This stage opens when you have passed the ones before it.")).toBeVisible();
  await link(page, "Map").click();
  await expect(link(page, /Rods and cubes ?: passed/)).toBeVisible();
  await link(page, "For grown-ups").click();
  await expect(page.getByText("Knows that 4 × 10 is 40")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".certificate li")).toHaveText(["Rods and cubes"]);
  await expect(page.getByText("Knows that")).toBeHidden();
});

test("a question outlasts closing and a reload, and being shown it is one miss", async ({ visit }) => {
  const prepare = atRound("bridge", { faces: [9, 9, 2], made: [10, 1] });
  const page = await visit("/path/stages/bridge?play=round", { ...SMALL, prepare });
  await press(page, "Add As Is");
  await button(page, "Close").click();
  await expect(seat(page, 0).locator(".total")).toContainText("99");
  await press(page, "Back to the sum");
  await button(page, "Show me").click();
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("99 + 2 = 101");
  await button(page, "Carry on").click();
  await expect(headline(page)).toHaveText("You went bust");
  expect((await storedProgress(page)).stages.bridge.marks).toEqual({ carry: "0" });
});

test("a bust is blamed on the choice only where another would have fitted", async ({ visit }) => {
  for (const [last, said] of [
    [2, "That went over 100, but 2 would have fitted."],
    [6, "No choice could fit."],
  ]) {
    const prepare = atRound("room", { faces: [5, 4, 6, last], made: [10, 10, 1] });
    const page = await visit("/path/stages/room?play=round", { prepare });
    await press(page, "Multiply by 10");
    await expect(message(page)).toContainText(said);
  }
});

test("help with 99 + 2 shows both swaps, and no stamp, at any board", async ({ visit }) => {
  const page = await visit("/play/target-100", {
    ...SMALL,
    prepare: withSaved("target-100", { moves: "60 1 30 1 6 1 3 1 2?" }),
  });
  await button(page, "Menu").click();
  await page.getByLabel("I do the adding").check();
  await button(page, "Close").click();
  await press(page, "Add As Is");
  await type(page, 91);
  await button(page, "Show me").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Swap 10 ones for 1 ten. Swap 10 tens for 1 hundred.");
  await expect(dialog.locator(".ten")).toHaveCount(2);
  await expect(dialog.locator(".stamp")).toHaveCount(0);
  const left = await dialog.locator(".after [data-worth]").evaluateAll((all) => all.map((each) => each.dataset.worth));
  expect(left).toEqual(["1", "100"]);
  await expect(button(page, "Carry on")).toBeInViewport({ ratio: 1 });
});

test("a child who is stuck gets the idea, pictures and smaller numbers, and then a worked round", async ({ visit }) => {
  const page = await visit("/path/stages/bridge?play=round", { ...SMALL, pace: 0.02, prepare: atRound("bridge") });
  const pictures = [];
  async function giveUp() {
    await expect(button(page, "Show me")).toBeVisible();
    pictures.push(await page.locator("dialog :is(.exchange, .heap)").count());
    await button(page, "Show me").click();
    await button(page, "Carry on").click();
  }
  await playRound(page, "bridge", giveUp);
  expect(new Set(pictures.splice(0))).toEqual(new Set([0]));
  await press(page, "Next round");
  await expect(page.getByRole("heading", { name: "Look again. Then try a smaller one." })).toBeVisible();
  await expectToFit(page);
  await press(page, "Carry on");
  await expect(message(page)).toContainText("Get close to 60 in 4 rolls.");
  await playRound(page, "bridge", giveUp);
  expect(new Set(pictures)).toEqual(new Set([1]));
  await press(page, "Next round");
  await playRound(page, "bridge", async () => {
    await expect(page.getByRole("heading", { name: "Let's do it together" })).toBeVisible();
    await button(page, "Carry on").click();
  });
  await follow(page, "/path/grown-ups");
  await expect(page.getByText("smaller numbers, to practise this: Carrying.")).toBeVisible();
});

test("help with leaving room says how much to save in the stage's own numbers", async ({ visit }) => {
  for (const [id, each, all] of [
    ["hundreds", 50, 250],
    ["tenths", 0.5, 2.5],
  ]) {
    const prepare = atRound(id, { focus: "leave-room", help: 1 });
    const page = await visit(`/path/stages/${id}?play=round`, { ...SMALL, prepare });
    await expect(page.locator(".idea > p")).toHaveText(
      `Save ${each} for each roll to come. With five rolls to come, keep ${all} free.`,
    );
    await expectToFit(page);
  }
});

test("a rival's game has the device's own dice, waits for each sum, and outlasts a reload", async ({ visit }) => {
  const progress = progressAt("ones");
  progress.rivals.form = 3;
  const prepare = (page) => Promise.all([withProgress(progress)(page), withDice([1])(page)]);
  const page = await visit("/path/stages/ones", { ...SMALL, pace: 0.02, prepare });
  await press(page, "Play Dot");
  for (const round of [1, 2]) {
    for (const total of [10, 20, 30, 40]) {
      await press(page, "Roll Die", "Multiply by 10");
      if (total === 20 && round === 1) {
        await page.reload();
        await expect(seat(page, 0).locator(".total")).toContainText("Total: 10");
        await expectToFit(page);
      }
      await type(page, total);
    }
    await page.waitForSelector('[aria-label="Start Next Round"], [data-standing="champion"]');
    if (round === 1) await press(page, "Start Next Round");
  }
  const { stages, skills } = await storedProgress(page);
  expect(stages.ones.match.moves).toMatch(/^(1x10? ?){16}$/);
  expect([skills.tens.marks, stages.ones.passed]).toEqual(["111111", undefined]);
});

test("the opening questions take a child to the first thing that they do not know", async ({ visit }) => {
  const page = await visit("/path", { ...SMALL, pace: 0.02 });
  await link(page, "Too easy? Skip ahead").click();
  await press(page, "Start");
  for (let asked = 1; ; asked++) {
    const [probe] = (await storedProgress(page)).opening.probes;
    if (!probe) break;
    await expect(page.locator("h1")).toHaveText(`Skip ahead Question ${asked}`);
    await expectToFit(page);
    const question = questionIn(probe);
    if (!question) await press(page, nameOf(bestMultiplier(probe)));
    else if (probe.focus === "carry") await button(page, "I don't know yet").click();
    else await type(page, answerTo(question));
    await expect.poll(async () => (await storedProgress(page)).opening.asked).toBe(asked);
  }
  await expect(page.locator(".idea")).toHaveText("A good place for you to start: Swap ten cubes.");
  await link(page, "Map").click();
  await expect(page.locator('.trail [data-state="skipped"]')).toHaveCount(4);
  await expect(link(page, "Skip ahead")).toHaveCount(0);
  await link(page, "For grown-ups").click();
  await expect(page.getByText("Stages passed: 0 of 12. Skipped after a few right answers: 4.")).toBeVisible();
  await expect(page.locator(".certificate")).toHaveCount(0);
});

test("a badge of the path shows as it is won", async ({ visit }) => {
  const progress = progressAt("edge");
  Object.assign(progress.stages.rods, { passed: undefined, wasStuck: true, marks: { "ten-times": "11111111" } });
  const page = await visit("/path/stages/rods", { ...SMALL, pace: 0.02, prepare: withProgress(progress) });
  await press(page, "Practise");
  await playRound(page, "rods");
  await expect(page.getByText("New badge: Never gave up")).toBeVisible();
  await expectToFit(page);
});

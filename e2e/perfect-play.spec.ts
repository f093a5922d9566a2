import {
  button,
  commentary,
  expectToFit,
  headline,
  link,
  message,
  playOn,
  press,
  seat,
  withSaved,
} from "./support/board.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";

deviceTest("the computer is one tap away, and a game against it ends in a review", async ({ visit }) => {
  const moves = "6x10 1x1 3x10 1x1 1x1 1x1 1x1 1x1 1x1 1x1 1x1 1x1 ".concat("1x1 6x10 1x1 1x1 1x1 1x1 1x1 1x1");
  const page = await visit("/", { ...PHONE, prepare: withSaved("target-100:computer", { moves, seen: 1 }) });
  await link(page, "Play the computer: Target 100").click();
  await expect(seat(page, 1)).toContainText("Pip (bot)");
  await playOn([page], (names) => names[0]);
  await press(page, "Review");
  await page.getByText("The whole game, move by move").click();
  await expect(page.getByRole("heading", { name: "Luck or skill?" })).toBeVisible();
  await expect(page.getByText("Turning point")).toBeVisible();
});

deviceTest("the coach is off until asked for, then gives chances and a reason", async ({ visit }) => {
  const workers = [];
  const page = await visit("/play/target-100", {
    ...PHONE,
    async prepare(opening) {
      opening.on("worker", (worker) => workers.push(worker));
      await withSaved("target-100", { moves: "4x10 5x1 6x1 5x10 4?" })(opening);
    },
  });
  await expect.poll(() => workers.length).toBe(1);
  await button(page, "Menu").click();
  await page.getByLabel("Coach").waitFor();
  await expect(page.locator(".coach")).toHaveCount(0);
  await page.getByLabel("Coach").check();
  await button(page, "Close").click();
  await expect(message(page)).toContainText("Multiply by 10: chance 60%, the best.");
  await expect(commentary(page)).toContainText("×10 makes 86. That leaves 14 for 3 more rolls");
  expect(workers).toHaveLength(1);
  await expectToFit(page);
});

test("online, a bot plays and the coach is offered only with no other person", async ({ visit, server }) => {
  const players = await server.players(2);
  const page = await visit("/online", { player: players[0] });
  await button(page, "Make a table").click();
  await page.getByText("Give a seat to the computer").click();
  await page.getByLabel("Bot", { exact: true }).selectOption("perfect");
  await button(page, "Seat the bot").click();
  await press(page, "Roll Die", "Add As Is", "Roll Die");
  await expect(commentary(page)).toContainText("Oracle (bot) adds");
  await button(page, "Menu").click();
  await page.getByLabel("Coach").check();
  await expect(page.locator(".coach")).toContainText("the best");

  await page.goto(`/tables/${(await server.seated({ game: "target-100" }, players)).id}`);
  await press(page, "Roll Die");
  await expect(button(page, "Add As Is")).toBeEnabled();
  await button(page, "Menu").click();
  await expect(page.getByLabel("Coach").or(page.locator(".coach"))).toHaveCount(0);
});

deviceTest("the explorer takes typed and tapped moves, and a blunder can be played again", async ({ visit }) => {
  const page = await visit("/explore/target-100");
  await page.getByLabel("Moves").fill("40, 5, 6, 5 × 7");
  await expect(page.getByRole("alert")).toContainText('Turn 4, "5x7"');
  await page.getByLabel("Moves").fill("40, 5, 6, 5 × 10");
  for (const key of ["4", "Add As Is", "2"]) await button(page, key).click();
  await expect(page).toHaveURL(/moves=4x10\+5x1\+6x1\+5x10\+4x1\+2%3F/);

  const friend = await visit(page.url());
  await button(friend, "Back").waitFor();
  await friend.keyboard.press("ArrowLeft");
  await expect(friend.getByRole("status").last()).toContainText("A blunder: Multiply by 10 was 13.1 points better.");
  await button(friend, "Try it again against the computer").click();
  await press(friend, "Multiply by 10");
  await expect(commentary(friend)).toContainText("Oracle (bot) adds");
  await expect(headline(friend)).toHaveText("Your turn");
});

deviceTest("a strategy chart follows its situation", async ({ visit }) => {
  const page = await visit("/strategy/darkhound-jack");
  await page.getByLabel("The third player").selectOption("Bust");
  await expect(page).toHaveURL(/third=bust/);
  await page.getByLabel("The second player").selectOption("Stands on 18");
  await expect(page.getByRole("row", { name: /^\d+–17/ })).not.toContainText("stand");
  await expect(page.getByRole("row").last()).toContainText("stand");
});

deviceTest("the explorer keeps text that it cannot read, and copies no link to it", async ({ visit }) => {
  const page = await visit("/explore/target-100?moves=40");
  for (const typo of ["40 5 6 5x7 4", `40 5 ${"é".repeat(9000)}`]) {
    await page.getByLabel("Moves").fill(typo);
    await button(page, "Copy link").click({ force: true });
    await expect(commentary(page)).not.toContainText("Copied");
    await page.reload();
    await expect(page.getByLabel("Moves")).toHaveValue(typo);
    await expect(page.getByRole("heading", { name: "Round 1 of 3: Player 2 to play" })).toBeVisible();
  }
});

deviceTest("the explorer shows one position, wherever it is stepped to", async ({ visit }) => {
  const page = await visit("/explore/darkhound-jack?moves=5 6");
  async function expectTurnOf(name) {
    await expect(page.locator(".card h2").first()).toContainText(`${name} to play`);
    await expect(headline(page)).toHaveText(`${name}'s turn`);
  }
  await button(page, "Back").click();
  await expectTurnOf("Player 2");
  await button(page, "7").click({ force: true });
  await expect(page.getByLabel("Moves")).toHaveValue("5 6");
  await button(page, "Next").click();
  await button(page, "7").click();
  await expectTurnOf("Player 1");
});

deviceTest("a move that is as good as the best is not offered again", async ({ visit }) => {
  const page = await visit("/review/target-100?moves=60 1 60 1 1x10&step=10");
  await expect(page.getByRole("status").last()).toContainText("As good as the best.");
  await expect(button(page, "Try it again against the computer")).toHaveCount(0);
});

import {
  button,
  commentary,
  expectToFit,
  headline,
  link,
  message,
  nameSeat,
  playOn,
  press,
  savedMoves,
  seat,
  withDice,
  withSaved,
} from "./support/board.ts";
import { deviceTest, expect, PHONE } from "./support/fixtures.ts";

const [ROLL, ADD, TIMES, STAND] = ["Roll Die", "Add As Is", "Multiply by 10", "Stand"];

deviceTest("Target 100 on a phone, from the home page to a champion", async ({ visit }) => {
  const page = await visit("/", { ...PHONE, prepare: withDice([4, 6]) });
  await link(page, "Play together: Target 100").click();
  await nameSeat(page, 0, "Zoë 🎲");
  await press(page, ROLL);
  await expect(button(page, TIMES)).toHaveAccessibleDescription("+40 → 40");
  await expectToFit(page);
  await press(page, TIMES, ROLL, TIMES, ROLL, TIMES, ROLL);
  await expect(button(page, TIMES)).toHaveAccessibleDescription(/\+60 → 120\s+bust/);
  await press(page, TIMES);
  await expect(commentary(page)).toContainText("Player 2 adds 60 to make 120: bust!");

  await page.reload();
  await expect(headline(page)).toHaveText("Zoë 🎲's turn");
  await press(page, ROLL, ADD, ROLL);
  await expect(button(page, ADD)).toHaveAccessibleDescription("adds nothing");
  await press(page, ADD);
  for (let turn = 0; turn < 6; turn++) await press(page, ROLL, ADD);
  await expect(message(page)).toHaveText("Zoë 🎲 wins round 196 beats a bust.");
  await expect(commentary(page)).toContainText("Zoë 🎲 wins round 1.");
  await expectToFit(page);

  await page.reload();
  await press(page, "Start Next Round");
  await expect(headline(page)).toHaveText("Player 2's turn");
  for (let turn = 0; turn < 12; turn++) await press(page, ROLL, ADD);
  await expect(headline(page)).toHaveText("Zoë 🎲 is the champion!");
  await expectToFit(page);
  await press(page, "Play again");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Round 1 of 3");
});

deviceTest("a tied round and a tied game are announced", async ({ visit }) => {
  const moves = `${"1x1 ".repeat(35)}1?`;
  const page = await visit("/play/target-100", { prepare: withSaved("target-100", { moves, seen: 2 }) });
  await press(page, ADD);
  await expect(headline(page)).toHaveText("The game is a tie between Player 1 and Player 2.");
  await expect(message(page)).toContainText("Round 3 is a tie. Both scored 6.");
  await playOn([page], (names) => names[0]);
  await expect(page.locator(".seat-flag")).toHaveText(["Tied", "Tied"]);
  await expect(page.locator(".icon-crown")).toHaveCount(0);
});

deviceTest("Darkhound Jack on a phone, through every ending to a playoff", async ({ visit }) => {
  const rounds = [
    ["10 1 1 11", "Player 1 wins round 1DarkhoundJack! Exactly 21."],
    ["1 9 9 1 s s 1 1 1 1", "Player 2 wins round 2Six rolls and still under 21"],
    ["9 9 3 s s s", "Round 3 is a drawThe top total, 9, is shared."],
    ["11 11 11 11 11 11", "Round 4 is a drawEveryone went bust."],
    ["9 9 9 s s s", "Player 1 and Player 2 go to a playoff."],
    ["7 5 s s", "Player 1 is the champion!Player 1 wins round 6. The highest total that stood: 7."],
  ].map(([moves, said]) => ({ turns: moves.split(" "), said }));
  const faces = rounds.flatMap(({ turns }) => turns.map(Number).filter(Boolean));
  const page = await visit("/play/darkhound-jack", { ...PHONE, prepare: withDice(faces) });
  await expect(button(page, STAND)).toBeDisabled();
  for (const { turns, said } of rounds) {
    await press(page, ...turns.map((turn) => (turn === "s" ? STAND : ROLL)));
    await expect(message(page)).toContainText(said);
    await expectToFit(page);
  }
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Round 6, playoff");
  await press(page, "Play again");
  await page.reload();
  await expect(seat(page, 0)).toContainText("Level 1");
  await expect(seat(page, 1)).toContainText("Level 0");
});

deviceTest("nothing shows before the die settles", async ({ visit }) => {
  const page = await visit("/play/darkhound-jack", {
    reducedMotion: "no-preference",
    pace: 1,
    async prepare(opening) {
      await withSaved("darkhound-jack", { moves: "10 1 1" })(opening);
      await withDice([11])(opening);
      await opening.clock.install();
    },
  });
  await button(page, ROLL).waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, ROLL).click();
  await page.clock.runFor(450);
  await expect(page.getByRole("img", { name: "The die is rolling" })).toBeVisible();
  await expect(seat(page, 0)).toContainText("Level 0");
  await expect(page.locator("body")).not.toContainText(/DarkhoundJack|wins|to make 21/);
  await page.clock.runFor(600);
  await expect(seat(page, 0)).toContainText("Level 1");
  await expect(commentary(page)).toContainText("Player 1 rolls 11 to make 21. Player 1 wins round 1. DarkhoundJack!");
});

deviceTest("a double click or a held key makes one move", async ({ visit }) => {
  const page = await visit("/play/darkhound-jack", {
    pace: 1,
    prepare: withSaved("darkhound-jack", { moves: "5 6 7" }),
  });
  const saved = () => savedMoves(page, "darkhound-jack");
  await button(page, STAND).dblclick({ delay: 60 });
  await expect(button(page, STAND)).toBeEnabled();
  expect(await saved()).toBe("5 6 7 stand");
  await page.keyboard.down("Enter");
  await expect(headline(page)).toHaveText("Player 3's turn");
  await expect(button(page, STAND)).toBeEnabled();
  await page.keyboard.down("Enter");
  expect(await saved()).toBe("5 6 7 stand stand");
});

deviceTest("a save that cannot be read is put aside", async ({ visit }) => {
  const page = await visit("/play/target-100", { prepare: withSaved("target-100", { moves: "9x9" }) });
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await press(page, ROLL);
  expect(await page.evaluate(() => localStorage["brink:game:target-100:damaged"])).toContain("9x9");
});

deviceTest("How to play leads back to the same game", async ({ visit }) => {
  for (const query of ["computer=1", "target=99&practice=1&seats=me,perfect", "seats=me,sensible"]) {
    const page = await visit(`/play/target-100?${query}`);
    await button(page, "Menu").click();
    const address = page.url();
    await link(page, "How to play").click();
    await link(page, /^Play Target/).click();
    await expect(seat(page, 1)).toContainText("(bot)");
    expect(page.url()).toBe(address);
  }
});

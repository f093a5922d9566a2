import { button } from "./support/board.ts";
import { deviceTest, expect } from "./support/fixtures.ts";

async function hold(page, key) {
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

deviceTest("a held Enter or Space presses any button once, and still types", async ({ visit }) => {
  const page = await visit("/explore/darkhound-jack?moves=1 2 3 4 5");
  const moves = page.getByLabel("Moves");
  await button(page, "Undo").focus();
  await hold(page, "Enter");
  await expect(moves).toHaveValue("1 2 3 4");
  await hold(page, "Space");
  await expect(moves).toHaveValue("1 2 3");
  await moves.fill("1");
  await hold(page, "Space");
  await hold(page, "Enter");
  await expect(moves).toHaveValue("1    \n\n\n\n");
});

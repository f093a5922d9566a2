import { button, link, press, withDice } from "./support/board.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const rows = (page) => page.locator(".rolls tbody tr");

async function roll(page, dice) {
  await expect(button(page, "Roll")).toHaveAttribute("aria-disabled", "false");
  await page.getByLabel("Dice").fill(dice);
  await button(page, "Roll").click();
}

/** The next roll is cut off, before or after the server has it, and so is the page's first try to find out. */
async function loseNextRoll(page, arrives) {
  await page.route("**/record", (route) => route.abort(), { times: 1 });
  await page.route(
    "**/api/rolls",
    async (route) => {
      await arrives?.(route.request().postDataJSON());
      await route.abort();
    },
    { times: 1 },
  );
}

test("the roller finds a roll whose answer was lost, and carries on", async ({ visit, server }) => {
  const player = await server.player();
  const page = await visit("/roller", { ...PHONE, player });
  const arrive = (body) => server.post("/rolls", body, player);
  const lose = async (dice, arrives) => {
    await loseNextRoll(page, arrives);
    await roll(page, dice);
    await expect(page.getByRole("alert")).toContainText("No answer came");
  };

  await lose("/r 1d20+7 initiative", arrive);
  await roll(page, "3W6");
  await expect(heading(page, "Roll 2: 3d6")).toBeVisible();
  await expect(heading(page, "Roll 1: d20+7")).toBeVisible();
  await expect(page.getByText("“initiative”")).toBeVisible();
  await expect(page.getByText("Checked on this device")).toHaveCount(2);

  await lose("d8", arrive);
  await roll(page, "d8");
  await expect(heading(page, "Roll 3: d8")).toBeVisible();

  // It never arrives, and another device takes its number.
  await lose("d10", () => arrive({ dice: "d10", salt: "elsewhere" }));
  await roll(page, "d10");
  await expect(heading(page, "Roll 5: d10")).toBeVisible();
  await expect(heading(page, "Roll 4: d10")).toBeHidden();

  // It arrives only just ahead of the next.
  let delayed = null;
  await lose("d12", (body) => (delayed = body));
  await page.route("**/api/rolls", (route) => arrive(delayed).then(() => route.continue()), { times: 1 });
  await roll(page, "d4");
  await expect(heading(page, "Roll 7: d4")).toBeVisible();
  await expect(heading(page, "Roll 6: d12")).toBeVisible();
  await expect(rows(page)).toHaveCount(7);
});

test("the roller does not vouch for a roll made with another salt", async ({ visit, server }) => {
  const page = await visit("/roller", { player: await server.player() });
  await page.route("**/api/rolls", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), salt: "chosen" } }),
  );
  await roll(page, "d1");
  await expect(page.locator("main")).toContainText("did not roll with this device's dice and salt");
  await expect(page.getByText("Checked on this device")).toBeHidden();
});

test("Back from a roll returns to the same place in the archive", async ({ visit, server }) => {
  const player = await server.player();
  const another = () => server.post("/rolls", { dice: "d%", salt: "a" }, player);
  await Promise.all(Array.from({ length: 70 }, another));
  const page = await visit("/archives", { ...PHONE, locale: "de-DE" });
  await expect(link(page, "Download as CSV")).toHaveAttribute("href", "/api/rolls.csv?decimal=comma");
  await page.getByText("Search and filter").click();
  await button(page, "Show older").click();
  const chosen = link(page, /check roll 12$/);
  await chosen.scrollIntoViewIfNeeded();
  const place = await chosen.boundingBox();
  await chosen.click();
  await expect(page.getByText("This roll holds")).toBeVisible();
  await another();
  await page.goBack();
  await expect(rows(page)).toHaveCount(70);
  await expect.poll(() => chosen.boundingBox()).toEqual(place);
  await expect(chosen).toBeFocused();

  await link(page, "Clear").click();
  await expect(rows(page)).toHaveCount(50);
  await expect(rows(page).first()).toContainText("no. 71");
});

deviceTest("a sum is right in any digits, and words are not a wrong sum", async ({ visit }) => {
  const page = await visit("/classroom?target=١٠٠٠&faces=1,99", { ...PHONE, prepare: withDice([2, 1, 1]) });
  await page.getByLabel("Pupils do the adding").check();
  await link(page, "Play together").click();
  for (const [sum, answer] of [
    ["0 + 990 =", "٩٩٠"],
    ["0 + 10 =", "१०"],
    ["990 + 10 =", "1,000"],
  ]) {
    await press(page, "Roll Die", "Multiply by 10");
    await page.getByLabel(sum).fill("lots");
    await button(page, "Check").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("as a number");
    await expect(page.getByRole("dialog")).not.toContainText("Not quite");
    await page.getByLabel(sum).fill(answer);
    await button(page, "Check").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

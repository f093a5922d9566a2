import { button, playOn, press, withDice, withSaved } from "./support/board.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";
import { wordsIn } from "./support/languages.ts";
import { follow } from "./support/tour.ts";
import { expectTranslated } from "./support/translated.ts";

const arabic = wordsIn("ar");

for (const [game, moves, faces] of [
  ["target-100", "6x10 5x10 6x10 4x1 ".concat("1x1 ".repeat(6)), [1, 6]],
  ["darkhound-jack", "10 1 1 11", [10, 9, 8, 11, 3]],
]) {
  deviceTest(
    `${game} is played to its end in another language, with only the first part of the catalogue`,
    async ({ visit }) => {
      const page = await visit(`/play/${game}?computer=1`, {
        ...PHONE,
        locale: "ar",
        prepare: (opening) => withSaved(`${game}:computer`, { moves })(opening).then(() => withDice(faces)(opening)),
      });
      // The rest comes with the solver, which looks for mistakes once the game is over.
      const catalogues = () =>
        page.evaluate(
          () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/words-")).length,
        );
      await playOn([page], async (names) => {
        await expectTranslated(page);
        expect(await catalogues()).toBe(1);
        return names[0];
      });
      await button(page, arabic("Menu")).click();
      await expectTranslated(page);
    },
  );
}

test("a refusal, the coach and the arrow keys follow the language", async ({ visit, server }) => {
  await server.player("Ann");
  const page = await visit("/roller", {
    locale: "ar",
    prepare: withSaved("target-100", { moves: "4x10 5x1 6x1 5x10" }),
  });
  await page.getByLabel(arabic("Your name")).fill("ann");
  await button(page, arabic("Roll")).click();
  await expect(page.getByRole("alert")).toHaveText(arabic("Someone already has that name. Try another."));

  await follow(page, "/play/target-100");
  await button(page, arabic("Menu")).click();
  await page.getByLabel(arabic("Coach")).check();
  await button(page, arabic("Close")).click();
  await press(page, arabic("Roll Die"));
  await page.locator(".coach .options").waitFor();
  await expectTranslated(page);

  await follow(page, "/review/target-100?moves=40 5");
  await page.getByText(arabic("The whole game, move by move")).click();
  await page.locator("summary").first().blur();
  const slider = page.getByRole("slider");
  await expect(slider).toHaveValue("4");
  await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveValue("3");
  await page.keyboard.press("ArrowLeft");
  await expect(slider).toHaveValue("4");
});

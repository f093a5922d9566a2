import { button, headline, message, press, seat, withDice, withSaved } from "./support/board.ts";
import { deviceTest, expect, test } from "./support/fixtures.ts";

/** As Chrome does: joins runs of text and swaps each for a <font>, for as long as the page lives. It speaks capitals. */
function translate(page) {
  return page.addInitScript(() => {
    function sweep() {
      document.body?.normalize();
      for (const element of document.querySelectorAll("body :not(font, textarea, noscript, svg *)")) {
        for (const node of [...element.childNodes]) {
          if (!(element.translate && node instanceof Text && node.data.trim())) continue;
          const font = document.createElement("font");
          font.appendChild(document.createElement("font")).textContent = node.data.toUpperCase();
          node.replaceWith(font);
        }
      }
    }
    new MutationObserver(sweep).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

const total = (page, index) => seat(page, index).locator(".total");

deviceTest("a translated game on one device reads as the plain one does, but for its names", async ({ visit }) => {
  const open = (prepare) =>
    visit("/play/target-100?rolls=2&target=50", {
      async prepare(opening) {
        await withSaved("target-100:50/2/1,10/1,2,3,4,5,6", { names: ["Rose", "Bill"], moves: "" })(opening);
        await withDice([4])(opening);
        await prepare?.(opening);
      },
    });
  const [plain, page] = [await open(), await open(translate)];
  const words = async (each) => (await each.locator(".board").textContent()).toUpperCase();
  const untouched = await page.locator(".site-header nav a > font").first().elementHandle();
  for (const [choice, first, second] of [
    ["Multiply by 10", "40 10 TO GO", "0 50 TO GO"],
    ["Add As Is", "40 10 TO GO", "4 46 TO GO"],
    ["Multiply by 10", "0 BUST AT 80", "4 46 TO GO"],
    ["Multiply by 10", "0 BUST AT 80", "44 WINNER!"],
  ]) {
    await Promise.all([plain, page].map((each) => press(each, "Roll Die", choice)));
    await expect(total(page, 0)).toHaveText(`TOTAL: ${first}`);
    await expect(total(page, 1)).toHaveText(`TOTAL: ${second}`);
    await expect(async () => expect(await words(page)).toBe(await words(plain))).toPass();
  }
  await expect(headline(page)).toHaveText("Bill WINS ROUND 1");
  expect(await untouched.evaluate((font) => font.isConnected)).toBe(true);
});

test("a translated online board keeps up", async ({ visit, server }) => {
  const players = [await server.player("Rose"), await server.player("Bill")];
  const table = await server.seated({ game: "target-100" }, players);
  const page = await visit(`/tables/${table.id}`, { player: players[1], prepare: translate });
  await expect(headline(page)).toHaveText("Rose'S TURN");
  const { moves } = await server.moves(table, players, "roll x10");
  await expect(headline(page)).toHaveText("YOUR TURN");
  await expect(total(page, 0)).toHaveText(`TOTAL: ${moves[0]}0 ${100 - moves[0] * 10} TO GO`);
});

test("a translated class keeps up, on the projector and on a pupil's board", async ({ visit }) => {
  const teacher = await visit("/classroom", { prepare: translate });
  await button(teacher, "START A CLASS").click();
  await expect(teacher.locator(".class-code")).toHaveAttribute("translate", "no");
  const pupil = await visit(teacher.url().replace("/class/", "/join/"), { prepare: translate });
  await button(pupil, "JOIN").click();
  await expect(teacher.getByRole("heading", { name: "1 PUPIL READY" })).toBeVisible();
  for (const sum of ["40 60", "80 20"]) {
    await button(teacher, "4").click();
    await press(pupil, "Multiply by 10");
    await expect(message(pupil)).toContainText("YOU CHOSE 40");
    await press(teacher, "Show the choices");
    await expect(total(pupil, 0)).toHaveText(`TOTAL: ${sum} TO GO`);
  }
});

// What a first visit waits for. On a slow network each round of requests costs half a second or more.
import { ENGLISH } from "../src/words/en/all.ts";
import { button } from "./support/board.ts";
import { classFor } from "./support/classes.ts";
import { expect, test } from "./support/fixtures.ts";
import { wordsIn } from "./support/languages.ts";

/** Holds back every request that matches, for good. */
const without = (pattern) => ({ prepare: (page) => page.route(pattern, () => {}) });

/** The scripts that the page has fetched, and that its HTML did not name. */
const foundLate = (page) =>
  page.evaluate(() => {
    const named = [...document.querySelectorAll("script[src], link[href]")].map((tag) => tag.src ?? tag.href);
    const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
    return fetched.filter((name) => name.endsWith(".js") && !named.includes(name));
  });

test("a child's pages are drawn from the files that their HTML names, with no question to the server", async ({
  visit,
}) => {
  for (const locale of ["en", "ar"])
    for (const path of ["/", "/play/darkhound-jack", "/join", "/path"]) {
      const page = await visit(path, { locale, ...without(/\/api\/|words-rest/) });
      await expect(page.locator("main h1")).toBeVisible();
      expect(await foundLate(page), path).toEqual([]);
      await page.close();
    }
});

test("a card's one answer shows its pupil's board", async ({ visit, server }) => {
  const { pupilAt, path } = await classFor(visit, server, ["Ann"]);
  const page = await pupilAt(path, 0, {
    async prepare(page) {
      await page.route(/\/api\/(?!.*door\/card)|words-rest/, () => {});
      await page.routeWebSocket(/live/, () => {});
    },
  });
  await expect(page.locator(".board").getByRole("heading", { name: "Joining…" })).toBeVisible();
  expect(await foundLate(page)).toEqual([]);
});

test("a card whose first request is lost is shown again", async ({ visit, server }) => {
  const { pupilAt, path } = await classFor(visit, server, ["Ann"]);
  const page = await pupilAt(path, 0, {
    prepare: (page) => page.route(/door/, (route) => route.abort(), { times: 2 }),
  });
  await expect(page.getByRole("heading", { name: "You're in!" })).toBeVisible();
});

test("a wrong code is refused in the pupil's language, without the rest of it", async ({ visit }) => {
  const page = await visit("/join", { locale: "fr", ...without(/words-rest/) });
  await page.getByRole("textbox").fill("AAAAAA");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(wordsIn("fr")(ENGLISH["not-found.code"]));
});

test("the solver starts at a game's first move, so ticking Coach fetches nothing", async ({ visit }) => {
  const page = await visit("/play/target-100");
  await expect(button(page, "Roll Die")).toBeVisible();
  expect(page.workers()).toHaveLength(0);
  await Promise.all([page.waitForEvent("worker"), button(page, "Roll Die").click()]);
  await button(page, "Menu").click();
  await page.getByLabel("Coach").waitFor();
  await page.route(/\/assets\/(?!worker)/, () => {});
  await page.getByLabel("Coach").check();
  await expect(page.locator(".coach .options")).toBeAttached();
});

import { readFileSync } from "node:fs";
import { button, commentary, expectToFit, link, press, seat, withDice } from "./support/board.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";
import { languageMenu, wordsIn } from "./support/languages.ts";

const [spanish, french, arabic] = ["es", "fr", "ar"].map(wordsIn);
const expectLanguage = (page, name) => expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${name}`));

deviceTest("the address decides the language, then the last choice, then the browser", async ({ visit }) => {
  await expectLanguage(await visit("/?lang=xx", { locale: "de" }), "en");
  const page = await visit("/", { locale: "fr-CA" });
  await expectLanguage(page, "fr");
  await page.goto("/?lang=ar");
  await expectLanguage(page, "ar");
  await expect(languageMenu(page).locator("option")).toHaveText(["English", "Español", "Français", "العربية"]);
  await languageMenu(page).selectOption("es");
  await expectLanguage(page, "es");
  await page.reload();
  await expectLanguage(page, "es");
  await page.goto("/classroom");
  await expect(button(page, spanish("Start a class"))).toBeVisible();
  await languageMenu(page).selectOption("en");
  await expect(button(page, "Start a class")).toBeVisible();
  await expect(page).toHaveTitle(/^Classroom/);
});

/** Releases a script that was held back, and waits until the page has acted on it. */
async function letCome(page, route) {
  await route.continue();
  await page.evaluate((url) => import(url).then(() => new Promise((done) => setTimeout(done))), route.request().url());
}

deviceTest("a language that is given up before it has come is not remembered", async ({ visit }) => {
  const page = await visit("/?lang=en");
  const words = /words-first-ar/;
  const held = [];
  await page.route(words, (route) => held.push(route));
  await languageMenu(page).selectOption("ar");
  await expect.poll(() => held.length).toBe(1);
  await languageMenu(page).selectOption("en");
  await letCome(page, held[0]);
  await page.unroute(words);
  await page.reload();
  await expect(link(page, "Classroom")).toBeVisible();
  expect(page.url()).toContain("lang=en");
});

deviceTest("only the last choice of language decides the warning", async ({ visit }) => {
  const page = await visit("/");
  const held = [];
  await page.route(/words-first-ar/, (route) => held.push(route));
  await page.route(/words-first-es/, (route) => route.abort());
  await languageMenu(page).selectOption("ar");
  await expect.poll(() => held.length).toBe(1);
  await languageMenu(page).selectOption("es");
  const warning = page.getByText("That language could not be loaded");
  await expect(warning).toBeVisible();
  await letCome(page, held[0]);
  await expect(warning).toBeVisible();
});

deviceTest("a game goes on through a change of language, with its decimals and its voice", async ({ visit }) => {
  const page = await visit("/play/target-100?target=9.9&multipliers=0.1,1", {
    ...PHONE,
    async prepare(opening) {
      await withDice([4])(opening);
      await opening.addInitScript(() => {
        localStorage["brink:preferences"] = '{"aloud":true}';
        window.SpeechSynthesisUtterance = class {
          constructor(text) {
            this.text = text;
          }
        };
        const voices = ["en-GB", "fr-FR"].map((lang) => ({ lang, localService: true }));
        Object.assign(speechSynthesis, { getVoices: () => voices, speak: (said) => (window.said = said) });
      });
    },
  });
  await press(page, "Roll Die");
  await expect(page.locator(".actions")).toContainText("0.4");
  await languageMenu(page).selectOption("fr");
  await expect(page.locator(".actions")).toContainText("0,4");
  await page.locator(".actions button").first().click();
  await expect(commentary(page)).toContainText("0,4");
  expect(await page.evaluate(() => [window.said.lang, window.said.text])).toEqual([
    "fr-FR",
    expect.stringContaining("0,4"),
  ]);
  await expectToFit(page);
});

deviceTest("in Arabic, a sum is drawn from left to right, in the language's own font", async ({ visit }) => {
  const page = await visit("/explore/target-100?lang=ar&moves=9x9");
  await page.getByText("4x10").first().waitFor();
  const [four, ten] = await page
    .getByText("4x10")
    .first()
    .evaluate((element) => {
      const node = [...element.childNodes].find(({ data }) => data?.includes("4x10"));
      return [0, 2].map((offset) => {
        const range = document.createRange();
        range.setStart(node, node.data.indexOf("4x10") + offset);
        range.setEnd(node, range.startOffset + 1);
        return range.getBoundingClientRect().left;
      });
    });
  expect(four).toBeLessThan(ten);
  const fonts = () =>
    page.evaluate(() => [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family));
  await expect.poll(fonts).toContain("Baloo");
});

deviceTest("a visitor fetches only their own language, and has all of it offline", async ({ visit, server }) => {
  const page = await visit("/", { baseURL: server.url, locale: "es" });
  const kept = () =>
    page.evaluate(async () => {
      const files = [];
      for (const name of await caches.keys()) files.push(...(await (await caches.open(name)).keys()));
      return files.flatMap(({ url }) => /(?<=\/)words-\w+-\w\w|baloo/.exec(url) ?? []).sort();
    });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await kept()).toEqual(["words-children-es", "words-first-es", "words-rest-es"]);
  await page.context().setOffline(true);
  await page.goto("/projector?lang=ar");
  await expect(button(page, spanish("Roll Die"))).toBeVisible();
  await languageMenu(page).selectOption("fr");
  await expect(page.getByRole("alert")).toHaveText(
    spanish("That language could not be loaded. Check your connection, and reload the page."),
  );
  await expect(languageMenu(page)).toHaveValue("es");
});

test("each pupil has their own language, on a shared tablet too, and is named in the reader's", async ({
  visit,
  server,
}) => {
  const teacher = await visit("/classroom?rolls=1", { locale: "fr" });
  await button(teacher, french("Start a class")).click();
  await teacher.waitForURL(/class\//);
  const id = teacher.url().split("/").at(-1);
  const key = { token: (await teacher.context().cookies()).find(({ name }) => name.endsWith("teacher-key")).value };
  await server.post(`/classes/${id}/teacher`, { act: "enrol", labels: ["Mia", "Leo"] }, key);
  const { cards } = await server.post(`/classes/${id}/cards`, {}, key);

  const tablet = await visit(`/join/${id}#${cards[0].card}`, PHONE);
  const name = tablet.locator(".seat-name");
  await expect(name).toHaveText(cards[0].name);
  await tablet.goto(`/join/${id}#${cards[1].card}`);
  await expect(name).toHaveText(cards[1].name);
  await languageMenu(tablet).selectOption("ar");
  await expect(name).toHaveText(/^[^a-z]+$/i);
  await tablet.locator(".sharers button").click();
  await expect(name).toHaveText(cards[0].name);
  await button(tablet, cards[1].name).press("Enter");
  await expectLanguage(tablet, "ar");

  await expect(teacher.locator(".roll-call bdi")).toHaveCount(2);
  const called = (await teacher.locator(".roll-call bdi").last().textContent()).trim();
  expect(called).not.toBe(cards[1].name);
  await press(teacher, french("Roll Die"));
  await press(tablet, arabic("Add As Is"));
  await expect(seat(tablet, 0)).not.toContainText(/[a-z]/i);
  await press(teacher, french("Show the choices"));
  await button(teacher, french("Menu")).click();
  const [file] = await Promise.all([
    teacher.waitForEvent("download"),
    link(teacher, french("Download the results (CSV)")).click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`;${called};`);
});

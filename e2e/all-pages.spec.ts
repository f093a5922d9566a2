// The longest test. Files start in the order of their names, so this one's must stay first.
import { LANGUAGE_NAMES, LANGUAGES } from "../src/words/languages.ts";
import { expectAccessible } from "./support/axe.ts";
import { button, press } from "./support/board.ts";
import { expect, PHONE } from "./support/fixtures.ts";
import { wordsIn } from "./support/languages.ts";
import { progressAt, withProgress } from "./support/path.ts";
import { follow, furnish } from "./support/tour.ts";
import { expectTranslated } from "./support/translated.ts";
import { BASE, underPath } from "./support/under-path.ts";

const test = underPath("school.test");

const SMALL = { viewport: { width: 320, height: 568 }, colorScheme: "light" };
const LAPTOP = { viewport: { width: 1280, height: 720 }, colorScheme: "dark" };

/** Pages open in this view, where any English stands out. They are turned to each of the others, and back. */
const OPENING = { language: "ar", ...SMALL, checks: [expectTranslated] };
const VIEWS = [
  { language: "en", ...PHONE, colorScheme: "light", checks: [expectAccessible] },
  { language: "en", ...LAPTOP, checks: [expectAccessible] },
  { language: "ar", ...LAPTOP, checks: [expectTranslated, expectAccessible] },
  ...LANGUAGE_NAMES.filter((name) => !["en", "ar"].includes(name)).map((language) => ({ ...OPENING, language })),
  OPENING,
];
const arabic = wordsIn("ar");

const LOADING = LANGUAGE_NAMES.map(wordsIn).flatMap((say) =>
  ["Loading…", "Working out perfect play…", "Joining…"].map(say),
);

const schemes = new WeakMap();

/** Resolves once the page is drawn in this view, with nothing left to load. */
async function turnTo(page, { language, viewport, colorScheme }) {
  await Promise.all([
    page.viewportSize().width !== viewport.width && page.setViewportSize(viewport),
    schemes.get(page) !== colorScheme && page.emulateMedia({ colorScheme }),
  ]);
  schemes.set(page, colorScheme);
  await page.waitForFunction(
    ({ wanted, direction, loading }) => {
      const menu = document.querySelector(".language-menu select");
      if (menu && menu.value !== wanted) {
        // What has been announced stays in the language that it was said in.
        for (const said of document.querySelectorAll(".unseen[aria-live] > p")) said.dataset.saidIn ??= menu.value;
        // Not by a click, which an open dialog would be in the way of.
        Object.assign(menu, { value: wanted }).dispatchEvent(new Event("change"));
      }
      const isLoading = ({ textContent }) => loading.some((words) => textContent.includes(words));
      return (
        document.documentElement.lang.startsWith(wanted) &&
        document.dir === direction &&
        document.querySelector("h1")?.checkVisibility() &&
        ![...document.querySelectorAll(".waiting")].some(isLoading)
      );
    },
    { wanted: language, direction: LANGUAGES[language].direction, loading: LOADING },
  );
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
}

async function expectToStayWithin(page, baseURL) {
  const addresses = await page.evaluate(() =>
    [...document.querySelectorAll("a, input[readonly]")]
      .map((each) => each.href ?? each.value)
      .filter((address) => address.startsWith("http")),
  );
  expect
    .soft(
      addresses.filter((address) => !address.startsWith(baseURL)),
      page.url(),
    )
    .toEqual([]);
}

// The fixture fails a test at any request outside its base.
test("every page is translated, fits, passes axe, and stays under the server's path", async ({ visit, server }) => {
  test.setTimeout(900_000);
  const { gm, paths, missing } = await furnish(server);
  const baseURL = `${server.url.replace("127.0.0.1", "school.test")}/`;
  const options = { ...SMALL, hasTouch: true, locale: "ar", baseURL };

  async function look(page, arrive?) {
    await turnTo(page, OPENING);
    for (const view of VIEWS) {
      await test.step(`${view.language}, ${view.viewport.width} wide`, async () => {
        await turnTo(page, view);
        await arrive?.(view);
        for (const check of view.checks) await check(page);
      });
    }
    await expectToStayWithin(page, baseURL);
  }

  async function lookAtWorking(page) {
    await look(page);
    const heading = await page.locator("h1").textContent();
    expect.soft(["Over the brink", "Something went wrong"].map(arabic), page.url()).not.toContain(heading);
  }

  const page = await visit(`${BASE}/nowhere`, { ...options, player: gm });
  await look(page);
  // A refusal is put into words as it comes, so each view asks again.
  for (const path of missing) await look(page, (view) => follow(page, BASE + path).then(() => turnTo(page, view)));
  for (const path of paths) {
    await follow(page, BASE + path);
    await lookAtWorking(page);
    if (!path.startsWith("/classroom/key")) continue;
    await button(page, arabic("Open my classes here")).click();
    await page.waitForURL(/classroom$/);
  }

  const child = await visit(`${BASE}/path`, { ...options, prepare: withProgress(progressAt(null)) });
  await lookAtWorking(child);
  for (const path of ["grown-ups", "oracle", "stages/ahead", "stages/tenths"]) {
    await follow(child, `${BASE}/path/${path}`);
    await lookAtWorking(child);
  }
  await press(child, arabic("Practise"), arabic("Roll Die"), arabic("Add As Is"), arabic("Roll Die"));
  await lookAtWorking(child);
  await child.locator(".actions button").first().click();
  await button(child, arabic("Show me")).click();
  await lookAtWorking(child);

  await follow(page, `${BASE}/classroom?rolls=2`);
  await button(page, arabic("Start a class")).click();
  await page.waitForURL(/class\//);
  const pupil = await visit(page.url().replace("/class/", "/join/"), options);
  await button(pupil, arabic("Join")).click();
  await expect(page.locator(".roll-call bdi")).toHaveCount(1);
  await press(page, arabic("Roll Die"));
  await press(pupil, arabic("Add As Is"));
  await lookAtWorking(pupil);
  for (const steps of [[], ["Show the choices"], ["Roll Die", "Show the choices"]]) {
    await press(page, ...steps.map(arabic));
    await lookAtWorking(page);
  }
  await lookAtWorking(pupil);
  await button(page, arabic("Menu")).click();
  await lookAtWorking(page);
});

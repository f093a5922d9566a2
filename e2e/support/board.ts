import { expect } from "@playwright/test";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name });
export const seat = (page, index) => page.locator(`.seat[data-seat="${index}"]`);
export const headline = (page) => page.locator(".message h2");
export const message = (page) => page.locator(".message");
export const commentary = (page) => page.getByRole("log");

/** As when the tab is looked at again. */
export const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Loads the device's generator with these faces. */
export const withDice = (faces) => (page) =>
  page.addInitScript((loaded) => {
    crypto.getRandomValues = (words) => {
      const used = Number(sessionStorage.used ?? 0);
      sessionStorage.used = used + 1;
      return words.fill(loaded[used % loaded.length] - 1);
    };
  }, faces);

export const seatName = (page, index) => seat(page, index).locator(".seat-name");

/** Opens a guest's seat, and types their name. */
export async function typeName(page, index, name) {
  await seatName(page, index).click();
  await page.getByLabel("What is your name?").fill(name);
}

export async function nameSeat(page, index, name) {
  await typeName(page, index, name);
  await page.keyboard.press("Enter");
  await expect(seatName(page, index)).toHaveText(name);
}

/** In a seat's dialog, or on the page of progress. */
export async function addSomeone(page, name) {
  await page.getByText("Someone new wants a turn").click();
  await page.getByLabel("Their name").fill(name);
  await page.keyboard.press("Enter");
}

export const savedMoves = (page, key) =>
  page.evaluate(
    (wanted) => JSON.parse(localStorage["brink:people"]).saves.find((save) => save.key === wanted).moves,
    `game:${key}`,
  );

/** Starts a one-device game from these moves, as the first release stored it. */
export const withSaved = (key, saved) => (page) =>
  page.addInitScript(
    ([name, value]) => {
      if (!localStorage["brink:version"]) localStorage[name] = JSON.stringify({ version: 1, ...value });
    },
    [`brink:game:${key}`, saved],
  );

export async function press(page, ...names) {
  for (const name of names) {
    // Polled by the frame: Playwright's own wait backs off, which adds up over a game.
    await page.waitForFunction(
      (label) => document.querySelector(`[aria-label="${label}"][aria-disabled="false"]`),
      name,
    );
    await button(page, name).click();
  }
}

/** Presses, on each page, the button that `pick` chooses among those on offer, until all show the game's end. */
export function playOn(pages, pick) {
  return Promise.all(
    pages.map(async (page) => {
      for (;;) {
        const offer = await page.waitForFunction(
          () => {
            if (document.querySelector('.seat:is([data-standing="champion"], [data-standing="tied"])')) return [];
            const ready = [...document.querySelectorAll('.actions [aria-disabled="false"]')];
            return ready.length > 0 && ready.map((each) => each.ariaLabel);
          },
          null,
          { timeout: 60_000, polling: 50 },
        );
        const names = await offer.jsonValue();
        if (names.length === 0) return;
        await button(page, await pick(names)).click();
      }
    }),
  );
}

export async function expectToFit(page) {
  const spill = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(spill).toEqual([0, 0]);
}

export const home = (page) => link(page, "Brink").click();

/** One choice from beating Pip, with all three badges. */
export const NEARLY_WON = { moves: "40 10 40 10 5 1 5 1 5 1 5 1 10 40 10 40 1 5 1 5 1 5 1 4?", seen: 1 };

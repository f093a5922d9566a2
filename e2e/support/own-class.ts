// A class with no server, as its teacher and pupils use it.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { carries } from "../../src/games/target-100/slips.ts";
import { SoloSolver } from "../../src/games/target-100/solo.ts";
import { button, link, press } from "./board.ts";
import { sumField } from "./classes.ts";

export const tab = (page, name) => page.getByRole("navigation", { name: "This class" }).getByRole("link", { name });

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), text: readFileSync(path, "utf8") };
}

/** From the Classroom page. Gives each pupil's typed code, in the order of their names, and ends at the desk. */
export async function makeClass(teacher, names) {
  await teacher.getByLabel("Name of the class").fill("Year 3");
  await button(teacher, "Make a class").click();
  await teacher.getByLabel("Names", { exact: true }).fill(names.join("\n"));
  await button(teacher, "Add them").click();
  await tab(teacher, "Cards").click();
  await expect(teacher.locator(".pupil-cards dd")).toHaveCount(names.length);
  const cards = await teacher.locator(".pupil-cards dd").allTextContents();
  await tab(teacher, "Desk").click();
  return cards;
}

export async function setHomework(teacher, { kind, count = 1, title = "", pupils = [] }) {
  await button(teacher, "Set homework").click();
  await teacher.getByLabel("Kind").selectOption({ label: kind });
  await teacher.getByLabel("How many").selectOption(String(count));
  await teacher.getByLabel("Title").fill(title);
  if (pupils.length > 0) await teacher.getByLabel("Who is it for?").selectOption("Chosen pupils");
  for (const name of pupils) await teacher.getByRole("checkbox", { name }).check();
  await button(teacher, "Set it").click();
  await expect(teacher.getByRole("dialog")).toHaveCount(0);
}

/** The latest that the page shows, as it would be written on the board. */
export const codeOn = (teacher) => teacher.locator("b.tag[dir=ltr]").first().textContent();

export async function typeCodes(pupil, work, card?) {
  await link(pupil, "My homework").click();
  await pupil.getByLabel("Homework code").fill(work.toLowerCase());
  await pupil.keyboard.press("Enter");
  if (card) await showCard(pupil, card);
}

export async function showCard(pupil, card) {
  await pupil.getByLabel("The code on your card").fill(card);
  await pupil.keyboard.press("Enter");
}

/** Plays these rounds as best play would. With `forgets`, each carry is left out at the first try. */
export async function doRounds(pupil, { rules, rounds, adding }, forgets = false) {
  for (const { faces } of rounds) {
    let total = 0;
    for (const { multiplier, added } of new SoloSolver(rules).play(faces).turns) {
      await press(pupil, "Roll Die", multiplier === 1 ? "Add As Is" : `Multiply by ${multiplier}`);
      // A round's rolls are random, and in some it is only the tens that carry, as in 90 + 10.
      const carried = (total % 10) + (added % 10) > 9 ? 10 : 100;
      const slips = forgets && carries(total, added) ? [total + added - carried] : [];
      total += added;
      for (const typed of adding ? [...slips, total] : []) {
        await sumField(pupil).fill(String(typed));
        await pupil.keyboard.press("Enter");
      }
      await expect(pupil.getByRole("dialog")).toHaveCount(0);
    }
    await press(pupil, "Next");
  }
  await expect(pupil.getByRole("heading", { name: /All done/ })).toBeVisible();
}

export const handInOn = (pupil) => pupil.getByLabel("My hand-in").inputValue();

export async function paste(teacher, text) {
  await teacher.getByLabel("Paste any text with hand-ins in it").fill(text);
  await button(teacher, "Take them in").click();
}

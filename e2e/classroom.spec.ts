import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brink } from "../test/support/process.ts";
import { button, commentary, expectToFit, headline, link, press, seat, withDice } from "./support/board.ts";
import { classFor } from "./support/classes.ts";
import { commandTest, deviceTest, expect, PHONE, test } from "./support/fixtures.ts";

test("a class with a projector and several pupils, from one click to the CSV", async ({ visit }) => {
  const teacher = await visit("/classroom?rolls=3", { viewport: { width: 1920, height: 1080 } });
  await button(teacher, "Start a class").click();
  const code = await teacher.locator(".class-code").textContent();
  const pupils = [];
  async function join() {
    const pupil = await visit("/join", PHONE);
    await pupil.getByLabel("Class code").fill(code.toLowerCase());
    await button(pupil, "Join").click();
    await expect(headline(pupil)).toHaveText("You're in!");
    pupils.push(pupil);
    return pupil;
  }
  const [bold, careful, asleep] = [await join(), await join(), await join()];
  await expect(teacher.getByRole("heading", { name: "3 pupils ready" })).toBeVisible();
  const winner = await careful.locator(".seat-name").textContent();

  for (const [turn, face] of ["5", "4", "3"].entries()) {
    await button(teacher, face).click();
    await press(bold, "Multiply by 10");
    await press(careful, turn < 2 ? "Multiply by 10" : "Add As Is");
    await expect(teacher.getByText("2 of 3 have chosen")).toBeVisible();
    if (turn === 0) {
      await expectToFit(careful);
      await Promise.all([careful.reload(), teacher.reload()]);
      await expect(headline(careful)).toHaveText("You chose 50");
      await expect((await join()).getByText("You join in at the next round.").first()).toBeVisible();
    }
    await press(teacher, "Show the choices");
    await expect(commentary(teacher)).toContainText(
      `${turn < 2 ? "2 pupils" : "1 pupil"} chose ${face}0 and 1 pupil made no choice`,
    );
    await expectToFit(teacher);
  }
  await expect(teacher.getByRole("heading", { name: `Closest with 93: ${winner}` })).toBeVisible();
  await expect(teacher.getByRole("img", { name: "1 bust, 1 on 93, 1 on 12" })).toBeVisible();
  await expect(teacher.getByText("The best these rolls allowed: 93")).toBeVisible();
  await expect(headline(careful)).toHaveText("You were the closest!");
  await expect(headline(asleep)).toHaveText("You have 12");

  await button(teacher, "Menu").click();
  await teacher.getByLabel("Hide names on the projector").click();
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    link(teacher, "Download the results").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`1,${winner},5,10,4,10,3,1,93,no,93,yes`);
  await teacher.getByText("Remove a pupil").click();
  await button(teacher, `Remove ${await asleep.locator(".seat-name").textContent()}`).click();
  await expect(asleep.getByRole("alert")).toContainText("taken you out");
  await button(teacher, "Close").click();
  await expect(teacher.getByRole("main")).not.toContainText(winner);
  await press(teacher, "Replay the same rolls", "Roll Die");
  await expect(headline(pupils[3])).toHaveText("The die shows 5");
});

deviceTest("a preset reaches the board and its rules, and a wrong sum gets a hint", async ({ visit }) => {
  const page = await visit("/classroom", { ...PHONE, prepare: withDice([1, 3, 2]) });
  await page.getByLabel("Rolls a round").fill("50");
  await expect(page.getByRole("alert")).toContainText("1 to 10 rolls");
  await button(page, "Tenths to 9.9").click();
  await page.getByLabel("Pupils do the adding").check();
  await link(page, "Play together").click();
  await expect(page).toHaveURL(/target=9.9&multipliers=0.1,1&adding=1&hidePreviews=0$/);
  for (const [sum, answer] of [
    ["0 + 0.1 =", ".1"],
    ["0 + 0.3 =", "0,3"],
    ["0.1 + 0.2 =", "3"],
  ]) {
    await press(page, "Roll Die", "Multiply by 0.1");
    await expect(page.getByLabel(sum)).toBeFocused();
    await page.keyboard.type(`${answer}\n`);
  }
  await expect(page.getByRole("dialog")).toContainText("You have 1 tenth. Add 2 tenths.");
  await expect(seat(page, 0)).not.toContainText("0.3");
  await page.keyboard.type("0.3\n");
  await expect(seat(page, 0)).toContainText("0.3 9.6 to go");
  await expectToFit(page);
  await button(page, "Menu").click();
  await link(page, "How to play").click();
  await expect(page.getByRole("heading", { name: "Don't go over 9.9" })).toBeVisible();
});

deviceTest("the recording sheet is one page of A4 or Letter", async ({ visit }) => {
  const page = await visit("/sheet");
  for (const [rules, columns] of [
    ["", /TensOnesTotal/],
    ["?target=9.9&rolls=10&multipliers=0.1,1", /OnesTenthsTotal/],
  ]) {
    await page.goto(`/sheet${rules}`);
    await expect(page.locator("thead").first()).toHaveText(columns);
    for (const format of ["A4", "Letter"]) expect(String(await page.pdf({ format }))).toMatch(/\/Count 1\b/);
  }
});

commandTest("after one visit, the games and the projector work with no server", async ({ visit, server }) => {
  // The installation alone must be enough, since the connection can go the moment that it ends.
  const prepare = (opening) =>
    opening.addInitScript(() => Object.assign(ServiceWorker.prototype, { postMessage() {} }));
  const page = await visit("/", { baseURL: server.url, prepare });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { display: "standalone", icons: [{ sizes: "192x192" }, { sizes: "512x512" }] },
  ]);
  await server.stop();
  await page.goto("/play/target-100?seats=perfect,me");
  await expect(commentary(page)).toContainText("Oracle (bot) adds");
  await page.goto("/projector?rolls=2");
  await press(page, "Roll Die");
  await expect(commentary(page)).toContainText("Roll 1");
  await page.reload();
  await press(page, "Roll Die", "Show the best totals");
  await expect(page.getByText("Best play, one roll at a time")).toBeVisible();
});

commandTest("a pupil's page follows a restore, by its socket alone", async ({ visit, server }) => {
  const { pupilAt, path, step, turn } = await classFor(visit, server, ["Ana", "Bob"]);
  await step("next-lesson", { adding: true });
  await turn(2, 10);
  const backup = join(server.data, "copy.db");
  expect(brink(["backup", backup, "--data", server.data]).status).toBe(0);
  const pupil = await pupilAt(path);
  await step("roll", { face: 3 });
  await Promise.all([pupil.waitForResponse(/\/pupil$/), press(pupil, "Add As Is")]);
  await expect(pupil.getByRole("dialog")).toContainText("20 + 3");
  await server.stop();
  await pupil.route(/\/pupil(\?|$)/, (route) => route.abort());
  expect(brink(["restore", backup, "--force", "--data", server.data]).status).toBe(0);
  await server.start();
  await expect(pupil.getByRole("dialog")).toHaveCount(0, { timeout: 15_000 });
  // The same beat comes again, and the choice that was taken away must not pass for one at this roll.
  await step("roll", { face: 6 });
  await expect(button(pupil, "Multiply by 10")).toBeEnabled();
  await expect(pupil.getByRole("main")).not.toContainText("You chose");
  await expect(pupil.getByRole("dialog")).toHaveCount(0);
  // Nor must the ×1 that a pupil gets for making no choice.
  await step("reveal");
  await expect(pupil.getByText("Total: 26")).toBeVisible();
  await expect(pupil.getByRole("dialog")).toHaveCount(0);
});

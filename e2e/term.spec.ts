import { readFileSync } from "node:fs";
import { button, comeBack, expectToFit, headline, link, press, seat } from "./support/board.ts";
import { addUp, answer, atDesk } from "./support/classes.ts";
import { expect, PHONE, SMALL, test } from "./support/fixtures.ts";

const pagesOf = async (page) => Number(/\/Count (\d+)/.exec(String(await page.pdf({ format: "A4" })))[1]);

test("a term: a roster, cards, a lesson with slips, the report, and next week on other devices", async ({
  visit,
  server,
}) => {
  const { teacher, id, cards, code } = await atDesk(
    visit,
    server,
    "First name\tSurname\tBorn\nMia\tLee\t2019\nLeo\tNg\t2018\nAva\tOde\t2019",
  );
  await teacher.getByLabel("Name of the class").fill("Otters");
  await teacher.getByLabel("Keep it until").fill(new Date(Date.now() + 200 * 86_400_000).toISOString().slice(0, 10));
  await button(teacher, "Save").click();
  await expect(teacher.locator("h1")).toHaveText("Otters");
  await link(teacher, "Cards").click();
  const typed = await teacher.getByRole("listitem").filter({ hasText: "Leo Ng" }).locator("dd").last().textContent();
  expect(await pagesOf(teacher)).toBe(1);
  await link(teacher, "Desk").click();
  await button(teacher, "New lesson").click();
  await teacher.getByLabel("Pupils do the adding").check();
  await button(teacher, "Start the lesson").click();
  await expect(teacher.getByRole("dialog")).toHaveCount(0);
  await teacher.goto(`/class/${id}`);

  const mia = await visit(`/join/${id}#${cards[0].card}`, SMALL);
  await expect(mia.locator(".seat-name")).toHaveText(cards[0].name);
  expect(mia.url()).not.toContain("#");
  const leo = await visit("/join", PHONE);
  await leo.getByLabel("Class code").fill(code);
  await button(leo, "Join").click();
  await leo.getByLabel("The code on your card").fill(typed.toLowerCase());
  await button(leo, "That's me").click();
  await expect(teacher.getByRole("heading", { name: "2 pupils ready" })).toBeVisible();

  const desk = await teacher.context().newPage();
  await desk.goto(`/class/${id}/desk`);
  await button(teacher, "4").click();
  await press(mia, "Multiply by 10");
  await answer(mia, "4", "40");
  await expectToFit(mia);
  await expect(desk.getByText("Not chosen yet: Leo Ng")).toBeVisible();
  await expect(desk.getByText("Not here: Ava Ode")).toBeVisible();
  await press(teacher, "Show the choices");
  await button(teacher, "3").click();
  await press(mia, "Add As Is");
  await answer(mia, "70", "43");
  await press(teacher, "Show the choices");
  await expect(headline(mia)).toHaveText("You were the closest!");
  await expect(mia.locator("main [aria-disabled=true], a[href*=online]")).toHaveCount(0);
  await expect(teacher.locator("body")).not.toContainText("Mia");

  await link(desk, "Report").click();
  const onesOfMia = desk
    .getByRole("row", { name: /Mia Lee/ })
    .getByRole("cell")
    .first();
  await expect(onesOfMia).toHaveAccessibleName("Not known yet 0 of 1");
  await expect(desk.locator(".needs .card")).toHaveCount(0);
  expect(await pagesOf(desk)).toBe(1);
  const [download] = await Promise.all([desk.waitForEvent("download"), link(desk, "Download the report").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/\n\d{4}-\d\d-\d\d,lesson,.*Mia Lee/);
  await link(desk, "Mia Lee").first().click();
  await expect(desk.getByRole("row", { name: /^Lesson of/ })).toContainText("0 of 2");
  await expect(desk.locator(".evidence")).toContainText("40 + 3 =70");

  await desk.goto("/classroom");
  await button(desk, "My teacher's key").click();
  const keyLink = await desk.getByLabel("Link with your key").inputValue();
  const laptop = await visit(keyLink, { prepare: (page) => page.clock.setFixedTime(Date.now() + 7 * 86_400_000) });
  await button(laptop, "Open my classes here").click();
  await expect(laptop.getByRole("listitem").filter({ hasText: "Otters" })).toContainText("3 pupils");
  await link(laptop, "Otters").click();
  await leo.goto("/join");
  await button(laptop, "Start today's lesson").click();
  await expect(laptop.getByRole("heading", { name: "1 pupil ready" })).toBeVisible();
  await link(leo, "Back to my class").click();
  await expect(leo.locator(".seat-name")).toHaveText(cards[1].name);

  await button(desk, "Replace the key").click();
  await button(desk, "Replace it").click();
  await expect(laptop.locator("h1")).toHaveText("This class is closed to you");
  await expect(teacher.getByRole("heading", { name: "2 pupils ready" })).toBeVisible();
});

test("homework goes on through a reload, a lost answer and a dropped connection", async ({ visit, server }) => {
  const { teacher, id, key, cards } = await atDesk(visit, server, "Mia\nLeo", "rolls=3&target=200");
  for (const kind of ["rounds", "boards"]) {
    await button(teacher, "Set homework").click();
    await teacher.getByLabel("Kind").selectOption(kind);
    await teacher.getByLabel("How many").selectOption("1");
    await button(teacher, "Set it").click();
    await expect(teacher.getByRole("dialog")).toHaveCount(0);
  }
  const [rounds, boards] = (await server.get(`/classes/${id}/desk`, key)).lessons;
  const pupil = await visit(`/join/${id}/homework/${rounds.id}`, SMALL);
  await pupil.getByLabel("The code on your card").fill(cards[0].card.slice(0, 8));
  await button(pupil, "That's me").click();
  await press(pupil, "Roll Die");
  await expect(headline(pupil)).toContainText("The die shows");
  const shown = await headline(pupil).textContent();
  await expectToFit(pupil);
  await pupil.reload();
  await press(pupil, "Roll Die");
  await expect(headline(pupil)).toHaveText(shown);

  await pupil.route(
    /steps$/,
    async (route) => {
      await server.post(`/classes/${id}/homework/${rounds.id}/steps`, route.request().postDataJSON(), {
        token: cards[0].card,
      });
      await route.abort();
    },
    { times: 1 },
  );
  await press(pupil, "Multiply by 10");
  await expect(pupil.getByRole("dialog")).toBeVisible();
  await pupil.reload();
  await expect(seat(pupil, 0)).toContainText("200 to go");
  await pupil.context().setOffline(true);
  await addUp(pupil);
  await press(pupil, "Roll Die", "Add As Is");
  await expect(pupil.getByRole("alert")).toContainText("Your place is safe");
  await pupil.context().setOffline(false);
  await addUp(pupil);
  await press(pupil, "Roll Die", "Add As Is");
  await pupil.route(/sums$/, (route) => route.fulfill({ status: 429, json: { code: "rate-limited", detail: "" } }));
  await addUp(pupil);
  await press(pupil, "Next");
  await expect(pupil.getByText("Sending your work…")).toBeVisible();
  await pupil.unroute(/sums$/);
  await expect(pupil.getByText("Your teacher has your work.")).toBeVisible();

  await link(pupil, "My class").click();
  await link(pupil, "Homework for").click();
  expect(pupil.url()).toContain(boards.id);
  for (const die of await pupil
    .locator(".open-dice button")
    .first()
    .waitFor()
    .then(() => pupil.locator(".open-dice button").all()))
    await die.click();
  await expectToFit(pupil);
  await press(pupil, "That's my closest", "Next");
  expect((await server.get(`/classes/${id}/report`, key)).pupils[0]).toMatchObject({
    sums: 3,
    rightFirstTime: 3,
    boardsAtBest: 1,
  });
  await comeBack(teacher);
  await expect(teacher.getByText("1 of 2 have finished")).toHaveCount(2);
});

test("a wrong face is corrected after the choices, a round restarted, and every joint winner named", async ({
  visit,
  server,
}) => {
  const teacher = await visit("/lessons/tens-and-ones");
  await button(teacher, "Start this lesson").click();
  await teacher.waitForURL(/class\//);
  const id = teacher.url().split("/").at(-1);
  const pupil = await visit(`/join/${id}`, PHONE);
  await button(pupil, "Join").click();
  for (let more = 0; more < 7; more++) await server.post(`/classes/${id}/pupils`, {});
  await expect(teacher.getByRole("heading", { name: "8 pupils ready" })).toBeVisible();
  await button(teacher, "6").click();
  await press(pupil, "Multiply by 10");
  await press(teacher, "Show the choices");
  await expect(pupil.getByRole("dialog")).toBeVisible();
  async function fromMenu(...names) {
    for (const name of ["Menu", ...names]) await button(teacher, name).click();
    await expect(teacher.getByRole("dialog")).toHaveCount(0);
  }
  await fromMenu("Correct the last roll", "Take it back");
  await expect(pupil.getByRole("dialog")).toHaveCount(0);
  await expect(seat(pupil, 0)).toContainText("100 to go");
  await press(teacher, "Roll Die");
  await fromMenu("Restart the round", "Restart it");
  for (let turn = 0; turn < 6; turn++) await press(teacher, "Roll Die", "Show the choices");
  await expect(teacher.locator(".standings bdi")).toHaveCount(8);
  await expectToFit(teacher);
  await button(teacher, "Menu").click();
  await teacher.getByLabel("Lock the class").click();
  await expect(teacher.locator(".join-card")).toContainText(/\w{3} \w{3}Locked/);

  await teacher.goto("/projector?rolls=1");
  await button(teacher, "6").click();
  await press(teacher, "Show the best totals");
  await button(teacher, "Take this roll back").click();
  await button(teacher, "2").click();
  await expect(teacher.getByRole("heading", { name: "2 or 20?" })).toBeVisible();
  await button(teacher, "Restart the round").click();
  await button(teacher, "Restart it").click();
  await expect(teacher.getByRole("heading", { name: "Pencils ready?" })).toBeVisible();
});

test("each lesson prints as a plan and a sheet, whose answers are the best there are", async ({ visit }) => {
  const page = await visit("/classroom");
  for (const [title, target, small] of [
    ["Tens and ones", 100, 1],
    ["Planning ahead", 99, 1],
    ["Decimals", 9.9, 0.1],
  ]) {
    await link(page, title).click();
    const answers = await page
      .locator(".answers")
      .waitFor()
      .then(() => page.locator(".answers b").allTextContents());
    const boards = await page
      .locator(".board-sheet li")
      .evaluateAll((all) =>
        all.map((board) => [...board.querySelectorAll("[role=img]")].map((die) => Number(die.ariaLabel))),
      );
    const best = (faces) =>
      Math.max(
        ...faces
          .reduce((totals, face) => totals.flatMap((total) => [total + face, total + 10 * face]), [0])
          .filter((total) => total <= Math.round(target / small)),
      );
    expect(boards).toHaveLength(6);
    expect(answers.map((each) => Math.round(each / small))).toEqual(boards.map(best));
    expect(await pagesOf(page)).toBe(2);
    await page.goBack();
  }
});

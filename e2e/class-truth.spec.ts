import { communityOn } from "../test/support/community.ts";
import { button, comeBack, link } from "./support/board.ts";
import { classFor } from "./support/classes.ts";
import { expect, test } from "./support/fixtures.ts";
import { follow } from "./support/tour.ts";

const DAY = 86_400_000;
const dayIn = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const inWords = (day) => new Date(day).toLocaleDateString("en-US", { dateStyle: "medium", timeZone: "UTC" });
const [WEST, EAST] = [{ timezoneId: "Pacific/Pago_Pago" }, { timezoneId: "Asia/Tokyo" }];

test("the desk's forms outlast a reload, and their days are the same in another zone", async ({ visit, server }) => {
  const { path, teacherAt, pupilAt } = await classFor(visit, server, ["Ann"]);
  const desk = await teacherAt("/class/:id/desk", WEST);
  await desk.getByLabel("Name of the class").fill("Otters");
  await desk.getByLabel("Keep it until").fill(dayIn(60));
  await button(desk, "Set homework").click();
  await desk.getByLabel("How many").selectOption("5");
  await desk.getByLabel("Due").fill(dayIn(4));
  await desk.getByLabel("Target").fill("150");
  await desk.reload();
  await button(desk, "Set it").click();
  await expect(desk.getByRole("listitem").first()).toContainText(new RegExp(`${inWords(dayIn(4))}: 5 rounds.*150`));
  await button(desk, "Save").click();
  await expect(desk.locator("h1")).toHaveText("Otters");

  await expect(link(await pupilAt(path, 0, EAST), "Homework for")).toContainText(inWords(dayIn(4)));
  const abroad = await teacherAt("/classroom", EAST);
  const host = await visit("/gm/classes", { player: await server.gm(), ...WEST });
  for (const page of [abroad, host]) await expect(page.getByText(`kept until ${inWords(dayIn(60))}`)).toBeVisible();
});

test("a season's days are the same in another zone", async ({ visit, server }) => {
  const { gm } = await communityOn(server);
  const desk = await visit("/gm/settings", { player: gm, ...WEST });
  await desk.getByLabel("The season's name").fill("Winter");
  await desk.getByLabel("First day").fill(dayIn(-3));
  await desk.getByLabel("Last day").fill(dayIn(9));
  await desk.reload();
  await button(desk, "Open it").click();
  await link(desk, "Winter").waitFor();
  const page = await visit("/leaderboard", EAST);
  await expect(page.getByText(`From ${inWords(dayIn(-3))} to ${inWords(dayIn(9))}.`)).toBeVisible();
});

test("an erased pupil leaves every open page, and a deleted class its report", async ({ visit, server }) => {
  const { path, teacher, teacherAt, pupilAt, teach, turn, homework, cards } = await classFor(visit, server, [
    "Annabel",
    "Ben",
  ]);
  await turn(4, 10, "40");
  const [{ name }] = await cards();
  const pages = [await teacherAt("/class/:id/report")];
  for (const page of ["/desk", "/cards", "/report/0"]) {
    pages.push(await pages[0].context().newPage());
    await pages.at(-1).goto(`/class/${teacher.id}${page}`);
  }
  const own = await pupilAt(await homework({ kind: "rounds" }));
  pages.push(await pupilAt(path), own);
  for (const page of pages) await expect(page.locator("main")).toContainText(name);
  await teach({ act: "erase", pupil: 0 });
  await comeBack(own);
  for (const page of pages) await expect(page.locator("main")).not.toContainText(name);
  await server.post(`${path}/deletion`, {}, teacher);
  await expect(pages[0].locator("h1")).toHaveText("This class has gone");
});

test("a projector left on overnight offers the day's lesson, and a desk follows homework", async ({
  visit,
  server,
}) => {
  const { teacher, pupils, teacherAt, turn, homework } = await classFor(visit, server, ["Ann"], { rolls: 1 });
  const set = await homework({ kind: "rounds", count: 1 });
  const page = await teacherAt("/class/:id", { prepare: (opening) => opening.clock.install() });
  await button(page, "Roll Die").waitFor();
  await turn(4, 10);
  await button(page, "Start Next Round").waitFor();
  await page.clock.fastForward(DAY);
  await expect(button(page, "Start today's lesson")).toBeVisible();

  await page.goto(`/class/${teacher.id}/desk`);
  await page.getByText("0 of 1 have finished").waitFor();
  await server.post(`${set}/steps`, { step: 0, multipliers: [1] }, pupils[0]);
  await page.clock.fastForward(15_000);
  await expect(page.getByText("1 of 1 have finished")).toBeVisible();
});

test("a running lesson is ended, and choices are undone, only after a question", async ({ visit, server }) => {
  const { path, teacher, pupils, teacherAt, step } = await classFor(visit, server, ["Ann"]);
  const faces = async () => (await server.get(`${path}/teacher`, teacher)).faces;
  const { beat } = await step("roll", { face: 4 });
  await server.post(`${path}/pupil`, { multiplier: 10, beat }, pupils[0]);
  const page = await teacherAt("/class/:id");
  await button(page, "Take this roll back").click();
  await button(page, "No, go back").click();

  await page.goto("/lessons/tens-and-ones");
  await page.getByLabel("With which class?").waitFor();
  await button(page, "Start this lesson").click();
  await button(page, "No, go back").click();
  expect(await faces()).toEqual([4]);
  await button(page, "Start this lesson").click();
  await button(page, "Start the lesson").click();
  await page.waitForURL(/class\//);
  expect(await faces()).toEqual([]);
});

test("leaving a report's page hangs up on it", async ({ visit, server }) => {
  const teacher = await visit("/classroom");
  await button(teacher, "Start a class").click();
  await teacher.waitForURL(/\/class\/\w+$/);
  const path = new URL(teacher.url()).pathname;
  server.services.downloads.hold = () => new Promise(() => {});
  await Promise.all([teacher.waitForRequest(/api.*report/), follow(teacher, `${path}/report`)]);
  const [request] = await Promise.all([teacher.waitForEvent("requestfailed"), teacher.goBack()]);
  expect(request.url()).toMatch(/report/);
});

test("a class says that it is about to be deleted, wherever its teacher goes", async ({ visit, server }) => {
  const { path, teacher, teacherAt } = await classFor(visit, server, ["Ann"]);
  const page = await teacherAt("/class/:id/desk");
  const warning = page.getByText(`will be deleted after ${inWords(dayIn(9))}`);
  await expect(page.locator(".roster li")).toHaveCount(1);
  await expect(page.getByText("will be deleted after")).toHaveCount(0);
  await server.post(`${path}/keeping`, { until: { day: dayIn(9), zone: "UTC" } }, teacher);
  for (const next of ["/classroom", `/class/${teacher.id}/report`, `/class/${teacher.id}/desk`]) {
    await page.goto(next);
    await expect(warning).toBeVisible();
  }
  await button(page, "Set homework").click();
  await expect(page.getByLabel("Due")).toHaveAccessibleDescription(`The class is kept until ${inWords(dayIn(9))}.`);
  await page.goto(`/class/${teacher.id}`);
  await expect(page.getByText("will be deleted after")).toBeVisible();
  await expect(link(page, "its desk")).toHaveCount(0);
});

test("a newcomer owes no earlier homework, a leaver needs no help, and a note makes no twin", async ({
  visit,
  server,
}) => {
  const { teach, addUp, homework, inDays, teacherAt } = await classFor(visit, server, ["Ann", "Ben"], { rolls: 2 });
  await teach({ act: "switch", switches: { adding: true } });
  for (const _ of [1, 2, 3]) await addUp([6, 5], [1, 1]);
  await homework({ dueAt: inDays(1) });
  await server.skip(2 * DAY);
  await teach({ act: "enrol", labels: ["Cy"] });
  await teach({ act: "remove", pupil: 1 });
  const page = await teacherAt("/class/:id/report");
  await expect(page.getByText("1 pupil needs help")).toBeVisible();
  await link(page, "Desk").click();
  await expect(page.getByText("0 of 1 have finished")).toBeVisible();
  await page.locator(".roster li", { hasText: "Cy" }).getByRole("button").click();
  await page.getByLabel("Who is").fill("ann");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("is on the roster already");
});

test("homework shows at home, though the bell went in the middle of a round", async ({ visit, server }) => {
  const { path, turn, homework, pupilAt } = await classFor(visit, server, ["Ann"]);
  await turn(3, 10);
  await homework();
  await server.skip(DAY / 3);
  await expect(link(await pupilAt(path), "Homework for")).toBeVisible();
});

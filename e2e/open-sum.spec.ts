import { button, headline, link, press, seat, withDice } from "./support/board.ts";
import { addUp, answer, classFor, sumField } from "./support/classes.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";

async function doTheAdding(page) {
  await button(page, "Menu").click();
  await page.getByLabel("I do the adding").check();
  await button(page, "Close").click();
}

/** A wrong try, half of the next, and a reload. */
async function expectSumToLast(page, hand, unmoved) {
  await sumField(page).fill("999");
  await page.keyboard.press("Enter");
  await sumField(page).fill("4");
  await page.reload();
  await expect(sumField(page)).toHaveValue("4");
  await expect(page.getByRole("dialog")).toContainText("Not quite.");
  await expect(hand).toContainText(unmoved);
}

deviceTest("an open sum on one device outlasts a reload, and the bot waits for it", async ({ visit }) => {
  const page = await visit("/play/target-100?computer=1", { prepare: withDice([4]) });
  await doTheAdding(page);
  await press(page, "Roll Die", "Multiply by 10");
  await expectSumToLast(page, seat(page, 0), "100 to go");
  await expect(seat(page, 1)).toContainText("100 to go");
  await answer(page, "40");
  await page.reload();
  await expect(seat(page, 0)).toContainText("60 to go");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

deviceTest("a closed sum's answer is not filled into the next game's", async ({ visit }) => {
  const page = await visit("/play/target-100", { prepare: withDice([4]) });
  await doTheAdding(page);
  await press(page, "Roll Die", "Multiply by 10");
  await sumField(page).fill("77");
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await button(page, "Start a new game").click();
  await page.locator(".button.danger").click();
  await press(page, "Roll Die", "Multiply by 10");
  await expect(sumField(page)).toHaveValue("");
});

test("a voided sum does not come back for a move that was made elsewhere", async ({ visit, server }) => {
  const [players, gm] = [await server.players(2), await server.gm()];
  const { id } = await server.seated({ game: "target-100" }, players);
  const page = await visit(`/tables/${id}`, { player: players[0] });
  await doTheAdding(page);
  await press(page, "Roll Die", "Add As Is");
  await expect.poll(async () => (await server.get(`/tables/${id}`)).toMove).toBe(1);
  const voided = await server.post(`/tables/${id}/interventions`, { act: "void", round: 1, reason: "Why." }, gm);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await server.moves(voided, players, "roll x1");
  await expect(seat(page, 0)).not.toContainText("100 to go");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("an open sum at an online table outlasts a reload", async ({ visit, server }) => {
  const players = await server.players(2);
  const table = await server.seated({ game: "target-100" }, players);
  const mover = table.toMove;
  const page = await visit(`/tables/${table.id}`, { player: players[mover] });
  await doTheAdding(page);
  await press(page, "Roll Die", "Multiply by 10");
  await expect.poll(async () => (await server.get(`/tables/${table.id}`)).toMove).not.toBe(mover);
  await expectSumToLast(page, seat(page, mover), "100 to go");
  await addUp(page);
  await expect(seat(page, mover)).not.toContainText("100 to go");
});

test("a lesson's open sum outlasts a reload after the choices are shown, for its own pupil", async ({
  visit,
  server,
}) => {
  const { path, pupils, pupilAt, teach, step, report } = await classFor(visit, server, ["Ann", "Ben"]);
  await teach({ act: "switch", switches: { adding: true } });
  const page = await pupilAt(path, 0, PHONE);
  await step("roll", { face: 4 });
  await press(page, "Multiply by 10");
  await expect(button(page, "Multiply by 10")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(async () => (await server.get(`${path}/pupil`, pupils[0])).view.choice).toBe(10);
  await step("reveal");
  await expectSumToLast(page, seat(page, 0), "100 to go");

  const { pathname } = new URL(page.url());
  async function become(pupil) {
    await page.goto("/join");
    await page.goto(`${pathname}#${pupils[pupil].token}`);
  }
  await become(1);
  await expect(headline(page)).toHaveText("You have 4");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await become(0);
  await answer(page, "40");
  await expect(headline(page)).toHaveText("You have 40");
  await expect.poll(report).toMatchObject([{ sums: 1, rightFirstTime: 0 }, { sums: 0 }]);
});

test("homework's sum cannot be closed away, and its last answer outlasts a closed page", async ({ visit, server }) => {
  const { pupils, pupilAt, teacherAt, homework, report } = await classFor(visit, server, ["Ann", "Ben"], { rolls: 2 });
  const set = await homework({ kind: "rounds", count: 1, adding: true });
  const page = await pupilAt(set, 0, PHONE);
  await press(page, "Roll Die", "Add As Is");
  await sumField(page).fill("1");
  await button(page, "Close").click();
  await expect(seat(page, 0)).toContainText("100 to go");
  await expect(button(page, "Roll Die")).toHaveCount(0);
  await press(page, "Back to the sum");
  await expect(sumField(page)).toHaveValue("1");
  await expectSumToLast(page, seat(page, 0), "100 to go");
  await addUp(page);
  await press(page, "Roll Die", "Add As Is");
  await sumField(page).waitFor();

  const desk = await teacherAt("/class/:id/desk");
  await desk.getByText("0 of 2 have finished").click();
  await expect(desk.getByText("Sums not answered: Ann")).toBeVisible();

  await page.route(/sums$/, (route) => route.abort());
  await addUp(page);
  await press(page, "Next");
  await expect(page.getByText("Sending your work…")).toBeVisible();
  const [tablet, address] = [page.context(), page.url()];
  await page.close();
  const next = await tablet.newPage();
  await next.goto(`${address}#${pupils[1].token}`);
  await button(next, "Roll Die").waitFor();
  expect(await report()).toMatchObject([{ sums: 2, rightFirstTime: 1, unanswered: 0 }, { sums: 0 }]);
  expect(await next.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unsent")))).toEqual([]);
});

test("a pupil is led back to a last sum, and told of those that they left", async ({ visit, server }) => {
  const { path, pupils, pupilAt, teacherAt, homework } = await classFor(visit, server, ["Ann"], { rolls: 3 });
  const set = await homework({ kind: "rounds", count: 1, adding: true });
  for (const step of [0, 1, 2]) await server.post(`${set}/steps`, { step, multipliers: [1] }, pupils[0]);
  const page = await pupilAt(path);
  await link(page, "Homework for").click();
  await addUp(page);
  await press(page, "Next");
  await expect(page.getByText("Your teacher has your work. 2 sums have no answer.")).toBeVisible();
  const report = await teacherAt("/class/:id/report");
  await expect(report.getByRole("row", { name: /Ann/ }).locator(".share")).toHaveText("1 of 3");
});

test("a homework board keeps its dice as they were turned", async ({ visit, server }) => {
  const { pupilAt, homework } = await classFor(visit, server, ["Ann"]);
  const page = await pupilAt(await homework({ kind: "boards", count: 1 }));
  await page.locator(".open-dice button").nth(1).click();
  await page.reload();
  await expect(page.locator(".open-dice button").nth(1)).toHaveAttribute("data-raised", "true");
});

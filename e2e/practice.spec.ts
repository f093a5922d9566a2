import { button, link, press } from "./support/board.ts";
import { answer, classFor } from "./support/classes.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";
import { setHomework } from "./support/own-class.ts";

test("two groups get different work, each sees only its own, and a date moves", async ({ visit, server }) => {
  const { teacherAt, pupilAt, path, inDays } = await classFor(visit, server, ["Ann", "Ben", "Cy"]);
  // "Move the date" comes up just where "Set it" was, and a test presses it sooner than anyone could have seen it.
  const teacher = await teacherAt("/class/:id/desk", { pace: 0 });
  await setHomework(teacher, { kind: "Stage 1: Rods and cubes", pupils: ["Ann"] });
  await setHomework(teacher, {
    kind: "Rounds, one roll at a time",
    title: "<b>Bigger</b> sums",
    pupils: ["Ben", "Cy"],
  });
  await expect(teacher.getByText(/have finished/)).toHaveText([/^0 of 2 /, /^0 of 1 /]);
  await button(teacher, "Move the date").first().click();
  await teacher.getByLabel("Due").fill(inDays(20).slice(0, 10));
  await teacher.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  const moved = new RegExp(`^<b>Bigger</b> sums, for \\D*${Number(inDays(20).slice(8, 10))}\\b`);
  await expect(teacher.getByText(moved)).toHaveCount(1);

  const [ann, ben] = [await pupilAt(path, 0, PHONE), await pupilAt(path, 1, PHONE)];
  await expect(link(ben, ", for ")).toHaveText([moved]);
  await expect(link(ann, ", for ")).toHaveText([/^Rods and cubes, for /]);
  await link(ann, "Rods and cubes").click();
  for (const choice of ["Multiply by 10", "Add As Is"]) {
    await press(ann, "Roll Die", choice);
    const [face] = (await ann.getByRole("dialog").locator("label").textContent()).split(" × 10 =");
    await answer(ann, `${face}0`);
  }
  await ben.goto(ann.url());
  await expect(ben.locator("h1")).toHaveText("This homework is not here");
});

test("a practice sheet has new boards each time, right answers, and a code that prints it again", async ({
  visit,
  server,
}) => {
  const { teacherAt, homework } = await classFor(visit, server, ["Ann"]);
  await homework({ skill: "carry" });
  const page = await teacherAt("/class/:id/desk");
  await link(page, "Print as a sheet").click();
  const [pupils, answers] = [page.locator(".pupils-page"), page.locator(".answers-page")];
  await expect(pupils.locator("h2")).toHaveText("Carrying");
  const sums = (await answers.locator(".paper-questions li").allTextContents()).map((sum) =>
    sum.match(/\d+/g).map(Number),
  );
  expect(sums.length).toBeGreaterThanOrEqual(6);
  for (const [total, points, result] of sums)
    expect([total + points, (total % 10) + (points % 10) > 9 || result === 100]).toEqual([result, true]);
  const [first, code] = [await answers.textContent(), await answers.locator("p > b").textContent()];
  await expect(pupils).not.toContainText(code);
  await page.reload();
  await expect(answers).toHaveText(first);
  await button(page, "New boards").click();
  await expect(answers).not.toHaveText(first);
  await page.getByText("Print an earlier sheet again").click();
  await page.getByLabel("The code on its page of answers").fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  await expect(answers).toHaveText(first);

  await page.goto("/classroom?target=200&rolls=8");
  await link(page, "Practice sheet").click();
  for (const kind of ["Stage 1: Rods and cubes", "Skill: Carrying"])
    await page.getByLabel("Kind").selectOption({ label: kind });
  await expect(pupils.locator("h3")).toHaveText("How close to 200 can you get?");

  for (const kind of ["Skill: Leaving room", "Stage 9: Plan ahead", "Stage 1: Rods and cubes"]) {
    await page.getByLabel("Kind").selectOption({ label: kind });
    await expect(pupils.locator("h2")).toHaveText(kind.split(": ")[1]);
    expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g), kind).toHaveLength(2);
  }
});

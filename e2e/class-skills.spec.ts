import { range } from "../src/core/lists.ts";
import { link } from "./support/board.ts";
import { classFor } from "./support/classes.ts";
import { expect, test } from "./support/fixtures.ts";

test("the report names everyone who needs help, and a pupil's page says what came of it", async ({ visit, server }) => {
  const names = ["Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy"];
  const { teacherAt, addUp, step, arrive } = await classFor(visit, server, names, { rolls: 2, target: 12 });
  for (const _ of range(2)) await addUp([6, 5], [...range(8).map(() => 1), 11]);
  const page = await teacherAt("/class/:id/report");
  await expect(page.locator(".needs .card")).toHaveText(
    names.slice(0, 6).map((name) => new RegExp(`${name}.*Carrying: 0 of 2.*Does not exchange.*6 \\+ 5 =1`)),
  );
  await expect(page.locator(".more-needs li")).toHaveText([/Gus.*Carrying: 0 of 2/, /Hal.*Carrying: 0 of 2/]);
  const carrying = (name) => page.getByRole("row", { name }).getByRole("cell").first();
  await expect(carrying("Ann")).toHaveAccessibleName("Needs help 0 of 2");
  await expect(carrying("Ivy")).toHaveAccessibleName("Not known yet 2 of 2");

  await link(page, "Ann").first().click();
  const skill = page.locator(".skill-list li").first();
  await expect(skill).toContainText(/Needed help on .* \(0 of 2\)\. No chance at it since\./);
  await expect(page.getByText("No chance yet, so not known: Adding ones, Adding tens")).toBeVisible();
  for (const [rounds, since] of [
    [1, "Since then 1 of 1: still needs help."],
    [3, "Since then 4 of 4: not secure yet."],
    [5, "Since then 9 of 9: the need has gone."],
  ]) {
    await step("next-lesson");
    await arrive();
    for (const _ of range(rounds)) await addUp([6, 5], [11]);
    await page.reload();
    await expect(skill).toContainText(since);
  }
  await expect(page.locator(".skill-grid td:first-of-type")).toHaveText(["0 of 2", "1 of 1", "3 of 3", "5 of 5"]);
});

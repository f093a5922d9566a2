import { expectAccessible } from "./support/axe.ts";
import { button, expectToFit, headline, press, seatName } from "./support/board.ts";
import { addUp, classFor, sumField } from "./support/classes.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";

test("a pair plays to the end on one device, and each child's sums reach the desk and the report", async ({
  visit,
  server,
}) => {
  const made = await classFor(visit, server, ["Ann", "Ben", "Cy"], { rolls: 1 });
  const { path, pupils, teach, teacherAt, pupilAt, cards, report } = made;
  for (const pupil of pupils.slice(1)) await server.post(`${path}/pupil/departure`, {}, pupil);
  await teach({ act: "switch", switches: { adding: true } });
  const [ann, ben, cy] = (await cards()).map(({ name }) => name);
  const [desk, projector, device] = await Promise.all([
    teacherAt("/class/:id/desk"),
    teacherAt("/class/:id"),
    pupilAt(path, 0, PHONE),
  ]);
  await expect(headline(device)).toHaveText("You're in!");
  const people = () => device.evaluate(() => localStorage["brink:people"]);
  const before = await people();

  await button(desk, "Pair the class").click();
  await desk.getByRole("dialog").getByLabel("Ben").check();
  await button(desk, "Make the pairs").click();
  await expect(seatName(device, 0)).toHaveText(ann);
  await expect(seatName(device, 1)).toHaveText(ben);
  await expect(projector.getByRole("list", { name: "Pairs" })).toHaveText(`${ann} ${ben}`);
  await expectToFit(device);

  await press(device, "Roll Die", "Multiply by 10");
  await addUp(device);
  await press(device, "Roll Die", "Multiply by 10");
  await sumField(device).fill("777");
  await device.keyboard.press("Enter");
  const stuck = desk.getByRole("region", { name: "Stuck on a sum now" });
  await expect(stuck).toContainText(/Ben.*0 \+ \d0 =777 Other slips/);
  await expectAccessible(desk);
  await device.reload();
  await addUp(device);
  await expect(stuck).toContainText("Nobody is stuck.");

  // A latecomer gets a game, and the pair's goes on.
  const late = await pupilAt(path, 2, PHONE);
  await expect(late.getByText("Your teacher will give you a partner.").first()).toBeVisible();
  await expect(desk.getByText("Waiting for a partner:").locator("..")).toContainText("Cy");
  await button(desk, "Change who plays").click();
  await button(desk, "Make the pairs").click();
  await expect(late.locator(".seat-name")).toHaveText([cy, "Pip"]);

  let rounds = 1;
  const [next, again] = [button(device, "Start Next Round"), button(device, "Play again")];
  for (; await next.isVisible(); rounds++) {
    await press(device, "Start Next Round");
    for (const _ of [ann, ben]) {
      await press(device, "Roll Die", "Multiply by 10");
      await addUp(device);
    }
    await expect(next.or(again)).toBeVisible();
  }
  expect(rounds).toBeGreaterThan(1);
  await press(device, "Play again");
  await expect(device.getByRole("heading", { name: "Round 1" })).toBeVisible();
  expect(await people()).toBe(before);

  await button(projector, "End pair play").click();
  await button(projector, "End it now").click();
  await expect(headline(device)).toHaveText("You're in!");
  await expect(desk.getByText(/^Pair play of/)).toBeVisible();
  expect(await report()).toMatchObject([
    { sums: rounds, rightFirstTime: rounds },
    { sums: rounds, rightFirstTime: rounds - 1 },
    { sums: 0 },
  ]);
  await desk.goto(desk.url().replace("/desk", "/report/1"));
  await expect(desk.locator(".evidence")).toContainText("777");
});

test("a pair's game shows on one device at a time, under her switches", async ({ visit, server }) => {
  const { path, teach, step, teacherAt, pupilAt, cards } = await classFor(visit, server, ["Ann", "Ben"]);
  await teach({ act: "switch", switches: { hidePreviews: true, hideNames: true } });
  await step("roll", { face: 3 });
  await step("pair", { pairs: [[0, 1]] });
  const [ann, ben] = (await cards()).map(({ name }) => name);
  const [projector, hers, his] = await Promise.all([teacherAt("/class/:id"), pupilAt(path, 0), pupilAt(path, 1)]);
  await expect(button(projector, "End pair play")).toBeVisible();
  await expect(projector.locator("main")).not.toContainText(ann);
  await press(hers, "Roll Die");
  await expect(his.locator("h1")).toHaveText(`Play with ${ann}`);
  await expect(his.locator(".seat")).toHaveCount(0);
  await button(his, "Play on this one instead").click();
  await expect(button(his, "Multiply by 10")).toHaveText(/^\D*10\D*$/);
  await press(his, "Multiply by 10", "Roll Die");
  await expect(hers.locator("h1")).toHaveText(`Play with ${ben}`);

  // He goes to the nurse with his page open, and then the lesson's roll is taken up again.
  const desk = await teacherAt("/class/:id/desk");
  await button(desk, "Change who plays").click();
  await desk.getByRole("dialog").getByLabel("Ben").uncheck();
  await button(desk, "Make the pairs").click();
  await expect(desk.getByText("Not here: Ben")).toBeVisible();
  await teach({ act: "switch", switches: { adding: true } });
  await step("end-pairs");
  await expect(headline(hers)).toHaveText("The die shows 3");
  await press(hers, "Multiply by 10");
  await expect(hers.getByRole("dialog")).toContainText("0 + 30 =");
});

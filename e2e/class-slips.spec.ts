import { button, headline, press, withDice } from "./support/board.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";

// These are about second taps, so the pauses have their real lengths.
test.use({ pace: 1 });

async function startClass(visit, names) {
  const teacher = await visit("/classroom?rolls=1", { viewport: { width: 1280, height: 800 }, hasTouch: true });
  await button(teacher, "Start a class").click();
  await button(teacher, "Menu").click();
  await teacher.getByLabel("Pupils type their own names").click();
  await expect(teacher.getByLabel("Pupils type their own names")).toBeChecked();
  await button(teacher, "Close").click();
  const pupils = [];
  for (const name of names) {
    const pupil = await visit(teacher.url().replace("/class/", "/join/"), PHONE);
    await pupil.getByLabel("Your first name").fill(name);
    await button(pupil, "Join").click();
    await expect(headline(pupil)).toHaveText("You're in!");
    pupils.push(pupil);
  }
  return [teacher, ...pupils];
}

/** Presses a button as a slow second tap would, 0.7 s after it appears by the page's own timers. */
const tapSoonAfter = (page, label) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          const found = document.querySelector(`[aria-label="${name}"]`);
          if (!found) return;
          watcher.disconnect();
          setTimeout(() => resolve(found.click()), 700);
        });
        watcher.observe(document.body, { childList: true, subtree: true });
      }),
    label,
  );

test("removing the winner leaves the round as it was, and they can be let back in", async ({ visit }) => {
  const [teacher, rude, ben] = await startClass(visit, ["Rudeword", "Ben"]);
  await button(teacher, "6").click();
  await press(rude, "Multiply by 10");
  await expect(teacher.getByText("1 of 2 have chosen")).toBeVisible();
  await Promise.all([tapSoonAfter(teacher, "Start Next Round"), press(teacher, "Show the choices")]);
  await button(teacher, "Menu").click();
  await teacher.getByText("Remove a pupil").click();
  await button(teacher, "Remove Rudeword").click();
  await expect(rude.getByRole("alert")).toContainText("taken you out");
  await expect(teacher.getByRole("main")).not.toContainText("Rudeword");
  await button(teacher, "Close").click();
  await expect(teacher.getByRole("heading", { name: "Closest with 60: 1 pupil" })).toBeVisible();
  await expect(teacher.getByRole("img", { name: "1 on 60, 1 on 6" })).toBeVisible();
  await expect(ben.getByText("The closest was 60.").first()).toBeVisible();

  const reloaded = await rude.context().newPage();
  await reloaded.goto(rude.url());
  await expect(reloaded.getByRole("alert")).toContainText("taken you out");
  await button(teacher, "Menu").click();
  await teacher.getByText("Removed pupils").click();
  await button(teacher, "Let back in Rudeword").click();
  for (const page of [rude, reloaded]) {
    await expect(headline(page)).toHaveText("You were the closest!");
    await expect(page).toHaveTitle("My class · Brink");
  }
});

test("a held Enter or a second tap removes one pupil", async ({ visit, server }) => {
  const [teacher] = await startClass(visit, []);
  const path = `/classes/${teacher.url().split("/").at(-1)}`;
  for (const name of ["Ann", `Ben ${"W".repeat(36)}`, "Cy", "Dee"]) await server.post(`${path}/pupils`, { name });
  await button(teacher, "Menu").click();
  await teacher.getByText("Remove a pupil").click();
  const rows = teacher.getByRole("dialog").getByRole("listitem");
  const labels = () => rows.getByRole("button");
  await button(teacher, "Remove Ann").focus();
  await teacher.keyboard.down("Enter");
  await expect(labels().first()).toHaveText("Removed");
  for (let repeats = 0; repeats < 10; repeats++) await teacher.keyboard.down("Enter");
  await teacher.keyboard.up("Enter");
  const { x, y, width, height } = await labels().nth(1).boundingBox();
  for (let taps = 0; taps < 2; taps++) {
    await teacher.touchscreen.tap(x + width / 2, y + height - 2);
    await expect(labels().nth(1)).toHaveText("Removed");
  }
  expect(await labels().nth(1).boundingBox()).toMatchObject({ y: expect.closeTo(y, -0.8) });
  await teacher.reload();
  await expect(teacher.getByRole("heading", { name: "2 pupils ready" })).toBeVisible();
});

test("a class that is missing for a moment comes back by itself", async ({ visit }) => {
  const pages = await startClass(visit, ["Ann"]);
  const missing = { status: 404, json: { code: "not-found", detail: "There is no such class here." } };
  for (const page of pages) {
    await page.route("**/api/classes/**", (route) => route.fulfill(missing));
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.getByRole("heading", { name: "This class has gone" })).toBeVisible();
    await page.unrouteAll();
  }
  await button(pages[0], "4").click();
  await expect(headline(pages[1])).toHaveText("The die shows 4");
  await expect(pages[0]).toHaveTitle("Class · Brink");
});

deviceTest("the paper projector keeps a finished round from a second tap, and can go back to it", async ({ visit }) => {
  const page = await visit("/projector?rolls=2", { prepare: withDice([5, 3]) });
  const rolls = page.getByRole("list", { name: "Rolls so far" });
  await press(page, "Roll Die", "Roll Die");
  await Promise.all([tapSoonAfter(page, "Start Next Round"), press(page, "Show the best totals")]);
  await expect(page.getByText("The best these rolls allowed: 80")).toBeVisible();
  await press(page, "Start Next Round");
  await expect(rolls).toHaveText("");
  await page.reload();
  await button(page, "Back to the last round").click();
  await expect(rolls).toHaveText("53");
  await expect(page.getByText("The best these rolls allowed: 80")).toBeVisible();
});

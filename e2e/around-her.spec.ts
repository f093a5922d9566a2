import { button, link, press, withDice } from "./support/board.ts";
import { classFor } from "./support/classes.ts";
import { expect, test } from "./support/fixtures.ts";

test("a colleague is let into a class, sees none of its owner's controls, and is put out", async ({
  visit,
  server,
}) => {
  const owner = await (await classFor(visit, server, ["Ann"])).teacherAt("/class/:id/desk");
  await owner.getByText("Let a colleague in").click();
  await owner.getByLabel("Your colleague").fill("Mr Okoro");
  await button(owner, "Make their link").click();
  const colleague = await visit(await owner.getByLabel("Send this link to Mr Okoro alone").inputValue());
  await button(colleague, "Add it to my classes").click();
  await expect(colleague.getByText("A colleague's", { exact: true })).toBeVisible();
  await link(colleague, "Desk").click();
  await expect(colleague.getByText("You are let into this class as a colleague")).toBeVisible();
  await expect(colleague.getByText(/Delete this class|Keep this class|Let a colleague in/)).toHaveCount(0);

  const answered = colleague.waitForResponse(/colleagues/);
  await colleague.goto(colleague.url().replace("/desk", ""));
  await button(colleague, "Menu").click();
  await answered;
  await link(colleague, "Download the results (CSV)").hover();
  await expect(colleague.getByText("Delete this class")).toHaveCount(0);

  await button(owner, "Put out").click();
  await button(owner, "Put them out").click();
  await expect(colleague.getByText("Only this class's teacher can open this")).toBeVisible();
});

test("each note for home is one page about one child, in its family's language", async ({ visit, server }) => {
  const made = await classFor(visit, server, ["Ann", "Ben", "Cy"], { rolls: 2 });
  await made.teach({ act: "switch", switches: { adding: true } });
  for (let round = 0; round < 6; round++) await made.addUp([6, 5], [1, 11, null]);
  await made.teach({ act: "remove", pupil: 2 });
  const page = await made.teacherAt("/class/:id/report/0");
  await link(page, "Their note for home").click();
  const notes = page.getByRole("article");
  await expect(notes).toHaveText([/family of Ann.*One thing to work onAdding past the next ten.* 0 right out of 6/]);
  await link(page, "Notes for home").click();
  await expect(notes).toHaveText([/family of Ann/, /family of Ben.*going wellAdding past the next ten/]);

  await page.getByLabel("Language for Ben").selectOption("ar");
  await page.reload();
  await expect(notes.last()).toHaveAttribute("dir", "rtl");
  expect((await notes.last().innerText()).match(/[a-z]+/gi)).toEqual(["Ben"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "en-GB");
  await page.getByLabel("Language of most families").selectOption("fr");
  await expect(notes).toHaveText([/la famille de Ann/, /رسالة/]);
  await page.emulateMedia({ media: "print" });
  expect((await page.locator("body").innerText()).trim()).toBe((await notes.allInnerTexts()).join("\n\n"));
  for (const format of ["A4", "Letter"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

/** What a button that copies a link would put on the clipboard. */
async function copied(page, name) {
  await page.evaluate(() => {
    const writeText = async (text) => Object.assign(globalThis, { copiedText: text });
    Object.defineProperty(navigator, "clipboard", { value: { writeText }, configurable: true });
  });
  await button(page, name).click();
  return page.evaluate(() => globalThis.copiedText);
}

async function switchesAt(page) {
  await button(page, "Menu").click();
  const on = [
    await page.getByLabel(/do the adding/).isChecked(),
    await page.getByLabel(/Hide the.* previews/).isChecked(),
  ];
  await button(page, "Close").press("Enter");
  return on;
}

test("a teacher's links carry her switches to other devices, and change nobody's own", async ({ visit }) => {
  const teacher = await visit("/classroom");
  await teacher.getByLabel("Pupils do the adding").check();
  await button(teacher, "Seven rolls to 99").click();
  const pupil = await visit("/play/target-100", { prepare: withDice([3]) });
  await button(pupil, "Menu").click();
  await pupil.getByLabel("Hide the previews").check();
  // A brother who went back to this address would get her switch.
  await expect(pupil).toHaveURL(/target-100$/);
  await pupil.goto(await copied(teacher, "Copy a link to these rules"));
  for (const name of ["Play together", "Play the computer", "Play online", "How to play"])
    await expect(link(pupil.getByRole("main"), name)).toHaveAttribute(
      "href",
      /target=99&rolls=7&adding=1&hidePreviews=0/,
    );
  await link(pupil, "How to play").click();
  await link(pupil, "Play Target 99").click();
  expect(await switchesAt(pupil)).toEqual([true, false]);
  await press(pupil, "Roll Die", "Multiply by 10");
  await expect(pupil.getByLabel("0 + 30 =")).toBeVisible();

  await pupil.goto("/play/target-100");
  expect(await switchesAt(pupil)).toEqual([false, true]);
  await button(pupil, "Menu").click();
  expect(await copied(pupil, "Copy a link to these settings")).toMatch(/play\/target-100\?adding=0&hidePreviews=1$/);

  await teacher.getByLabel("Hide the buttons' previews").check();
  const online = await visit(await link(teacher.getByRole("main"), "Play online").getAttribute("href"));
  await online.getByLabel("Your name").fill("Ann");
  await button(online, "Coins").click();
  await button(online, "Make a table").click();
  await expect(online.getByLabel("Link to this table")).toHaveValue(/tables\/\w+\?adding=1&hidePreviews=1$/);
  await button(teacher, "Start a class").click();
  expect(await switchesAt(teacher)).toEqual([true, true]);
  await teacher.goto("/play/target-100");
  expect(await switchesAt(teacher)).toEqual([false, false]);
});

test("the projector shows a round's winners by their animals, and gives away nobody who is hidden", async ({
  visit,
  server,
}) => {
  const names = Array.from({ length: 25 }, (_, index) => `Pupil ${index}`);
  const { teacherAt, step, teach, path, pupils } = await classFor(visit, server, names, { rolls: 1 });
  const page = await teacherAt("/class/:id", { viewport: { width: 1280, height: 720 } });
  const pictures = page.locator(".winners [data-picture]");
  const stars = page.locator('.winners [data-picture="⭐"]');
  for (const count of [25, 10, 1, 4]) {
    if (count < 25) await step("next-round");
    const { beat } = await step("roll", { face: 5 });
    await Promise.all(
      pupils.slice(0, count).map((pupil) => server.post(`${path}/pupil`, { multiplier: 10, beat }, pupil)),
    );
    await expect(pictures).toHaveCount(0);
    await step("reveal");
    await expect(pictures).toHaveCount(count);
    expect(await page.evaluate(() => document.documentElement.scrollHeight), `${count}`).toBeLessThanOrEqual(720);
  }
  await expect(stars).toHaveCount(0);
  await teach({ act: "remove", pupil: 0 });
  await expect(stars).toHaveCount(1);
  await teach({ act: "switch", switches: { hideNames: true } });
  await expect(stars).toHaveCount(4);
});

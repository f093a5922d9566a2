import { fileOf } from "../src/classroom/no-server/class-file.ts";
import { homeworkIn } from "../src/classroom/no-server/own-class.ts";
import { unwrap } from "../src/core/result.ts";
import { OwnClassRig } from "../test/support/own-class.ts";
import { expectAccessible } from "./support/axe.ts";
import { button, link, press } from "./support/board.ts";
import { sumField } from "./support/classes.ts";
import { BRIEFLY, EDITIONS, withSite } from "./support/editions.ts";
import { deviceTest, expect, PHONE, SMALL } from "./support/fixtures.ts";
import {
  codeOn,
  doRounds,
  downloaded,
  handInOn,
  makeClass,
  paste,
  setHomework,
  showCard,
  tab,
  typeCodes,
} from "./support/own-class.ts";
import { follow } from "./support/tour.ts";

const test = deviceTest.extend(withSite);
const ROUNDS = "Rounds, one roll at a time";

test("on a file host, work goes out and comes back by link, and the host hears nothing of it", async ({
  visit,
  site,
}) => {
  const asked = [];
  const prepare = (page) =>
    page.on("request", (request) => asked.push(`${request.method()} ${request.url().split("#")[0]}`));
  const open = (hash, more = {}) =>
    EDITIONS["from a sub-path"](visit, site, hash, {
      ...BRIEFLY,
      prepare,
      permissions: ["clipboard-read", "clipboard-write"],
      ...more,
    });
  const copied = async (page, name) => {
    await button(page, name).click();
    await expect(button(page, "Copied")).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const teacher = await open("#/classroom?rolls=2");
  const [ann, ben] = await makeClass(teacher, ["Ann", "Ben"]);
  await setHomework(teacher, { kind: ROUNDS });
  const [code, work] = [await codeOn(teacher), await copied(teacher, "Copy the homework link")];
  const [board] = await Promise.all([teacher.waitForEvent("popup"), link(teacher, "Show the code").click()]);
  await expect(board.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(board.locator("main")).toContainText(code);
  await expect(board.locator("main")).not.toContainText(/Ann|Ben/);

  // As when a card is scanned.
  const tablet = await open(`#/join?class=${code.slice(0, 3)}&card=${ann.replace(" ", "")}`, PHONE);
  await expect(tablet.getByText(/Hello, /)).toBeVisible();
  await expect(tablet).toHaveURL(/#\/join$/);
  await tablet.goto(work);
  await doRounds(tablet, unwrap(homeworkIn(code)));
  const handIn = await copied(tablet, "Copy link");
  await button(tablet, "Someone else's turn").click();
  await showCard(tablet, `${ben.slice(0, -1)}S`);
  await expect(tablet.getByRole("alert")).toContainText("not the code of a card");
  await showCard(tablet, ben);
  await press(tablet, "Roll Die", "Add As Is");
  await sumField(tablet).fill("9");
  await tablet.reload();
  await expect(sumField(tablet)).toHaveValue("9");

  await setHomework(teacher, { kind: ROUNDS, pupils: ["Ben"] });
  await tablet.goto(`${site.url}#/join?work=${(await codeOn(teacher)).replaceAll(" ", "")}`);
  await expect(tablet.locator("h1")).toHaveText("Who are you?");

  await tablet.goto(handIn);
  await expect(tablet.getByText("Its class is not on this device")).toBeVisible();
  const scanned = await teacher.context().newPage();
  await scanned.goto(handIn);
  await expect(scanned.getByText("1 hand-in taken in: Ann.")).toBeVisible();
  await expect(teacher.getByText("1 of 2 have finished")).toBeVisible();
  expect(asked.filter((each) => !/^GET [^?]+\/(year-3\/|[\w-]+\.(js|css|svg|woff2|webmanifest))$/.test(each))).toEqual(
    [],
  );
});

test("a class outlives its browser in a file, and takes hand-ins from files", async ({ visit, site }) => {
  const open = (hash) => EDITIONS["from a disk"](visit, site, hash);
  const teacher = await open("#/classroom?rolls=2");
  const [ann] = await makeClass(teacher, ["Ann"]);
  await teacher.getByText("Add pupils").click();
  const sheet = {
    name: "class.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("Nom\r\nZoé\r\nFrançois\r\n", "latin1"),
  };
  await teacher.getByLabel("Choose a CSV file").setInputFiles(sheet);
  await button(teacher, "Add them").click();
  await expect(teacher.locator(".roster li")).toHaveText([/Ann/, /François/, /Zoé/]);
  await setHomework(teacher, { kind: ROUNDS, pupils: ["Ann", "Zoé"] });
  await expect(button(teacher, "Copy the homework link")).toHaveCount(0);
  const code = await codeOn(teacher);
  await expect(teacher.getByText("a browser can forget")).toBeVisible();
  const saved = await downloaded(teacher, button(teacher, "Save to a file"));
  await expect(teacher.getByText("Nothing has changed since")).toBeVisible();

  const pupil = await open("");
  await typeCodes(pupil, code, ann);
  await doRounds(pupil, unwrap(homeworkIn(code)));
  const [text, work] = [await handInOn(pupil), await downloaded(pupil, button(pupil, "Save it as a file"))];

  const atHome = await open(new URL(teacher.url()).hash);
  await expect(atHome.locator("h1")).toHaveText("This class is not on this device");
  await atHome.getByLabel("Open a saved class").setInputFiles(work.path);
  await expect(atHome.getByText("That is no saved class")).toBeVisible();
  await atHome.getByLabel("Open a saved class").setInputFiles(saved.path);
  await expect(atHome.getByText("0 of 2 have finished")).toBeVisible();
  await paste(atHome, `Ann's work\n${text.slice(0, -9)}`);
  await expect(atHome.getByText("Line 2, Ann: It is damaged or cut short.")).toBeVisible();
  await atHome.getByLabel("Or choose files with hand-ins").setInputFiles([work.path, work.path]);
  await expect(atHome.getByText("1 hand-in taken in: Ann. 1 was here already, and counts once: Ann.")).toBeVisible();
  await expect(atHome.getByText("a browser can forget")).toBeVisible();

  // The copy at school has gone on too, and neither loses anything.
  await setHomework(teacher, { kind: "Stage 1: Rods and cubes" });
  const later = await downloaded(atHome, button(atHome, "Save to a file"));
  await link(teacher, "Classroom").click();
  await teacher.getByLabel("Open a saved class").setInputFiles(later.path);
  await expect(teacher.getByText(/have finished/)).toHaveText([/^0 of 3 /, /^1 of 2 /]);
  await expect(teacher.getByText("a browser can forget")).toBeVisible();
  await tab(teacher, "Report").click();
  await expect(teacher.getByRole("row", { name: /Ann/ })).toContainText("2 of 2");

  // What one copy has deleted is left out only after a question that names it.
  await tab(teacher, "Desk").click();
  await button(teacher, "Delete").last().click();
  await button(teacher, "Delete it now").click();
  await link(teacher, "Classroom").click();
  await teacher.getByLabel("Open a saved class").setInputFiles(later.path);
  await expect(teacher.getByRole("dialog")).toContainText(/left out, with their results:.*Homework for/);
  await button(teacher, "Join them").click();
  await expect(teacher.getByText(/have finished/)).toHaveCount(1);

  await paste(atHome, `Ann Lee,ann@school.example,${text.slice(0, 30)}`);
  await button(atHome, "Delete this class").click();
  await button(atHome, "Delete it now").click();
  await expect(button(atHome, "Make a class")).toBeVisible();
  expect(await atHome.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("Ann");
});

test("a browser that keeps nothing says so, to teacher and pupil, and they carry on", async ({ visit, site }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
  const open = (hash) => EDITIONS["from a disk"](visit, site, hash, { prepare });
  const teacher = await open("#/classroom?rolls=2");
  const [ann] = await makeClass(teacher, ["Ann"]);
  await expect(teacher.getByText("This browser will not keep your class.")).toBeVisible();
  await setHomework(teacher, { kind: ROUNDS });
  const [code, pupil] = [await codeOn(teacher), await open("")];
  await typeCodes(pupil, code, ann);
  await doRounds(pupil, unwrap(homeworkIn(code)));
  await expect(pupil.getByText("This browser will not keep your work.")).toBeVisible();
  await paste(teacher, await handInOn(pupil));
  await expect(teacher.getByText("1 of 1 have finished")).toBeVisible();
});

test("each of its pages fits a small phone in Arabic, with no English, and passes axe", async ({ visit, site }) => {
  const rig = new OwnClassRig(["مريم الزهراء", "سلمى"]);
  const code = rig.set({ skill: "carry", title: "واجب الأسبوع", pupils: [0] });
  const handIn = rig.handIn(code, 0, { answers: (total, points) => [total + points - 10] });
  const prepare = (page) =>
    page.addInitScript(
      (file) => {
        localStorage["brink:class:KQ7"] ??= file;
        localStorage["brink:language"] = '"ar"';
      },
      JSON.stringify(unwrap(fileOf(rig.own))),
    );
  const page = await EDITIONS["from a sub-path"](visit, site, "", { ...BRIEFLY, ...SMALL, prepare });
  const ofClass = [`desk?hand-in=${handIn}`, "report", "report/0", "cards", "notes"].map((each) => `class/KQ7/${each}`);
  for (const path of [
    "classroom",
    ...ofClass,
    `class/KQ7?work=${code}`,
    "class/BBB/desk",
    "join",
    `join?work=${code}`,
  ]) {
    await follow(page, `#/${path}`);
    await expect(page.locator("main h1")).toBeVisible();
    await expect(page.locator(".waiting")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), path).toBeLessThanOrEqual(0);
    const text = (await page.locator("main").innerText()).replace(/Brink|Year 3|127\.0\.0\.1\S+|CSV/g, "");
    expect(text.match(/[a-z]{3,}/g), path).toBeNull();
    await expectAccessible(page);
  }
  await follow(page, "#/class/KQ7/desk");
  await page.locator(".list summary").click();
  const [table, row] = [
    await page.locator(".before-and-after").boundingBox(),
    await page.locator(".list summary").boundingBox(),
  ];
  expect(table.width).toBeLessThanOrEqual(row.width + 1);
});

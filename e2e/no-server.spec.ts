import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, commentary, link, playOn, press, seat } from "./support/board.ts";
import { BRIEFLY, EDITIONS, withSite } from "./support/editions.ts";
import { deviceTest, expect } from "./support/fixtures.ts";
import { languageMenu, wordsIn } from "./support/languages.ts";

const test = deviceTest.extend(withSite);

const SIGNED = readFileSync("test/fixtures/release-2/record.json", "utf8");
const SAVED_RECORDS = {
  // That code page has the ë of its other name where Latin-1 does.
  "windows-1256": Buffer.from(SIGNED.replaceAll("مريم", "\xE3\xD1\xED\xE3"), "latin1"),
  "utf-16": Buffer.from(SIGNED, "utf16le"),
};

for (const [edition, open] of Object.entries(EDITIONS)) {
  test(`${edition}: both games play to a review, and a reload loses nothing`, async ({ visit, site }) => {
    const page = await open(visit, site, "#/play/target-100?seats=me,perfect&rolls=2&target=40");
    await press(page, "Roll Die", "Add As Is");
    await expect(commentary(page)).toContainText("Oracle (bot) adds");
    const turn = await seat(page, 0).locator("[data-filled]").textContent();
    await page.reload();
    await expect(seat(page, 0).locator("[data-filled]")).toHaveText(turn);
    await playOn([page], (names) => names[0]);
    await press(page, "Review");
    await expect(page.getByRole("heading", { name: "Well done, Player 1" })).toBeVisible();
    await expect(button(page, "Copy link")).toHaveCount(edition === "from a disk" ? 0 : 1);
    const friend = await open(visit, site, new URL(page.url()).hash, BRIEFLY);
    await expect(friend.getByRole("heading", { name: "Well done, Player 1" })).toBeVisible();

    await page.goBack();
    await expect(button(page, "Play again")).toBeVisible();
    await link(page, "Brink").click();
    await link(page, "Play the computer: Darkhound Jack").click();
    await playOn([page], (names) => names[0]);
  });

  test(`${edition}: the path is one tap away, and a reload keeps its round`, async ({ visit, site }) => {
    const page = await open(visit, site, "", BRIEFLY);
    await link(page, "Learn step by step").click();
    await link(page, "Next: Rods and cubes").click();
    await press(page, "Practise", "Roll Die", "Multiply by 10");
    await page.reload();
    await expect(page.getByRole("dialog")).toContainText("× 10 =");
  });

  test(`${edition}: the Classroom page's links carry its switches`, async ({ visit, site }) => {
    const page = await open(visit, site, "#/classroom?rolls=2", BRIEFLY);
    await page.getByLabel("Pupils do the adding").check();
    const pupil = await open(visit, site, await link(page, "Play together").getAttribute("href"), BRIEFLY);
    await press(pupil, "Roll Die", "Add As Is");
    await expect(pupil.getByLabel(/^0 \+ \d =/)).toBeVisible();
  });

  test(`${edition}: it speaks each language`, async ({ visit, site }) => {
    const page = await open(visit, site, "?lang=es#/projector", BRIEFLY);
    await press(page, wordsIn("es")("Roll Die"));
    await languageMenu(page).selectOption("ar");
    await expect(button(page, wordsIn("ar")("Take this roll back"))).toBeVisible();
    await expect(button(await open(visit, site, "#/sheet?lang=fr", BRIEFLY), wordsIn("fr")("Print"))).toBeVisible();
  });

  test(`${edition}: every link leads to a page that works, and none to a server's`, async ({ visit, site }) => {
    const page = await open(visit, site);
    const links = new Map([["#/", "#/"]]);
    for (const [, hash] of links) {
      await page.evaluate((wanted) => location.assign(wanted), hash);
      await page.reload();
      await expect(page.locator("h1")).not.toHaveText(/Over the brink|went wrong|needs a server/);
      await expect(page.locator(".waiting")).toHaveCount(0);
      await expect(page.getByRole("alert").or(button(page, "Start a class"))).toHaveCount(0);
      if (await button(page, "Menu").count()) await button(page, "Menu").click();
      const found = await page.locator("#app a:not([download])").evaluateAll((all) => all.map((a) => a.hash));
      for (const each of found) if (!links.has(each.split("?")[0])) links.set(each.split("?")[0], each);
    }
    for (const name of [
      "projector",
      "sheet",
      "practice-sheet",
      "join",
      "verify",
      "explore/target-100",
      "strategy/darkhound-jack",
    ])
      expect([...links.keys()]).toContain(`#/${name}`);
    expect(await page.locator(".brand img").evaluate((logo) => logo.naturalWidth)).toBeGreaterThan(0);

    await page.evaluate(() => location.assign("#/verify"));
    await page.getByLabel("Choose a record").setInputFiles("test/fixtures/format-1/darkhound-jack.json");
    await expect(page.getByRole("status")).toContainText("Verified.");
    // The signature covers a name, so it fails if that is read in the wrong code page.
    for (const [name, buffer] of Object.entries(SAVED_RECORDS)) {
      await page.getByLabel("Choose a record").setInputFiles({ name, mimeType: "", buffer });
      await expect(page.getByRole("main")).toContainText(new RegExp(`${name}.*Verified\\.`, "s"));
    }
    await page.evaluate(() => location.assign("#/tables/abc"));
    await expect(page.locator("h1")).toHaveText("This page needs a server");
  });
}

test("the site installs, plays offline, and leaves the host's other pages alone", async ({ visit, site }) => {
  writeFileSync(join(site.folder, "homework.html"), '<link rel="icon" href="icon.svg"><h1>Homework</h1>');
  const page = await visit(site.url, { baseURL: site.url });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const { data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(JSON.parse(data)).toMatchObject({ start_url: "./", scope: "./", display: "standalone" });
  await page.goto(`${site.url}homework.html`);
  await expect(page.locator("h1")).toHaveText("Homework");

  await page.context().setOffline(true);
  await page.goto(`${site.url}?from=newsletter#/play/target-100?seats=perfect,me`);
  await expect(commentary(page)).toContainText("Oracle (bot) adds");
  await page.goto(`${site.url}#/path/stages/rods`);
  await press(page, "Practise", "Roll Die", "Multiply by 10");
  await expect(page.getByRole("dialog")).toContainText("× 10 =");
});

test("a server and the site both offer the one file, which is under 1.2 MB", async ({ visit, server, site }) => {
  for (const [baseURL, path] of [
    [server.url, "/classroom"],
    [site.url, `${site.url}#/classroom`],
  ]) {
    const page = await visit(path, { baseURL });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      link(page, "Download Brink as one file").click(),
    ]);
    expect(download.suggestedFilename()).toBe("brink.html");
    expect(readFileSync(await download.path()).equals(readFileSync(new URL(site.file)))).toBe(true);
  }
  expect(statSync(new URL(site.file)).size).toBeLessThan(1_200_000);
});

test("the site's own page, opened from a disk, points to the one file", async ({ browser, site }) => {
  const page = await browser.newPage();
  await page.goto(site.file.replace("brink.html", "index.html"));
  await link(page, "brink.html").click();
  await expect(link(page, "Play together: Target 100")).toBeVisible();
  await page.close();
});

test("only a browser that lacks :has() is told that it is too old, and with no script", async ({ visit }) => {
  const notice = (page) => page.getByText("This browser is too old");
  await expect(notice(await visit("/"))).toBeHidden();
  const old = await visit("/", {
    javaScriptEnabled: false,
    prepare: (page) =>
      page.route(/\.css$/, (route) => {
        const css = readFileSync(`dist/web${new URL(route.request().url()).pathname}`, "utf8");
        return route.fulfill({ contentType: "text/css", body: css.replaceAll(":has(", ":unheard-of(") });
      }),
  });
  await expect(notice(old)).toBeVisible();
});

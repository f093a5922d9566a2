import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { button, commentary, expectToFit, link, press } from "./support/board.ts";
import { expect, PHONE, commandTest as test } from "./support/fixtures.ts";
import { wordsIn } from "./support/languages.ts";

/** Serves this build as another version, in which every script has another name. */
async function deploy(server, version, { asks = true } = {}) {
  const root = join(server.data, version);
  const web = join(root, "dist/web");
  cpSync("dist", join(root, "dist"), { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
  for (const name of ["node_modules", "package.json"]) symlinkSync(resolve(name), join(root, name));
  const renamed = (text) => text.replace(/-[\w-]{8}\.js\b/g, (ending) => `-${version}${ending}`);
  for (const name of readdirSync(web, { recursive: true }).filter((each) => /\.(js|html)$/.test(each))) {
    const text = renamed(readFileSync(join(web, name), "utf8")).replace(/(?<="index.html",revision:")/, version);
    rmSync(join(web, name));
    writeFileSync(join(web, renamed(name)), text);
  }
  const worker = join(web, "handover.js");
  if (!asks) writeFileSync(worker, readFileSync(worker, "utf8").replace("caches.open(PAGES_ASK)", "null"));
  await server.stop();
  await Object.assign(server, { bin: join(root, "dist/cli/main.js") }).start();
}

const script = (page) => page.locator("script[type=module]");
const expectVersion = (page, version) => expect(script(page)).toHaveAttribute("src", new RegExp(`-${version}-`));
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

const keptBy = (page) =>
  page.evaluate(async () => (await (await caches.open("brink-earlier-files")).keys()).map(({ url }) => url).join());

async function installed(visit, server, path) {
  const page = await visit(path, { ...PHONE, baseURL: server.url });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect(await keptBy(page)).toContain("words-rest-");
  return page;
}

/** Uses a page and the solver that this tab has not loaded yet. */
async function expectToGoOn(page) {
  await button(page, "Menu").click();
  await link(page, "How to play").click();
  await expect(page.getByRole("heading", { name: "Don't go over 100" })).toBeVisible();
  await page.evaluate(() => {
    history.pushState(null, "", "/play/target-100?seats=perfect,me&rolls=2");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await expect(commentary(page)).toContainText("Oracle (bot) adds");
}

test("a reload takes an update outside a game, never in one, and other tabs play on", async ({ visit, server }) => {
  await deploy(server, "one");
  const game = await installed(visit, server, "/play/target-100");
  const home = await game.context().newPage();
  await home.goto("/");
  await expect(button(home, "Update")).toBeHidden();
  await press(game, "Roll Die");
  await deploy(server, "two");

  for (let reloads = 0; reloads < 2; reloads++) {
    await game.reload();
    await expect(button(game, "Update")).toBeEnabled();
    await expectVersion(game, "one");
  }
  await expectToFit(game);
  await game.evaluate(() => Object.assign(window, { stayed: true }) && null);

  await home.reload();
  await expectVersion(home, "two");
  await expect(button(home, "Update")).toBeHidden();
  await press(game, "Add As Is");
  await expectToGoOn(game);
  expect(await game.evaluate(() => window.stayed)).toBe(true);
  await button(game, "Update").click();
  await expectVersion(game, "two");
});

for (const scheme of ["with a service worker", "on plain HTTP"]) {
  test(`an open tab offers an update and moves nothing, ${scheme}`, async ({ visit, server }) => {
    const path = "/play/target-100";
    const page = await (scheme === "on plain HTTP" ? visit(path, PHONE) : installed(visit, server, path));
    await press(page, "Roll Die");
    await expect(button(page, "Add As Is")).toBeEnabled();
    const places = () =>
      Promise.all([link(page, "Classroom"), button(page, "Add As Is")].map((each) => each.boundingBox()));
    const before = await places();
    await deploy(server, "two");
    const arrival = page.waitForFunction(() => document.querySelector(".update-notice button")?.ariaDisabled);
    await comeBack(page);
    expect(await (await arrival).jsonValue()).toBe("true");
    expect(await places()).toEqual(before);
    await expectToFit(page);
    await button(page, "Update").click();
    await expectVersion(page, "two");
    await press(page, "Add As Is");
  });
}

test("a version whose pages never ask for updates is replaced, and its tabs play on", async ({ visit, server }) => {
  await deploy(server, "one", { asks: false });
  const game = await installed(visit, server, "/play/target-100");
  await game.evaluate(() => Object.assign(window, { first: navigator.serviceWorker.controller }) && null);
  await deploy(server, "two");
  const other = await game.context().newPage();
  await other.goto("/play/target-100?rolls=3");
  await game.waitForFunction(() => window.first.state === "redundant");
  await other.reload();
  await expectVersion(other, "two");
  await expectToGoOn(game);
  await expectVersion(game, "one");
});

test("an update brings the language that the device reads, for use offline", async ({ visit, server }) => {
  await deploy(server, "one");
  const page = await installed(visit, server, "/play/target-100?lang=fr");

  expect(await keptBy(page)).toContain("words-rest-fr");
  await deploy(server, "two");
  await comeBack(page);
  const update = button(page, wordsIn("fr")("Update"));
  await expect(update).toBeEnabled();
  await page.context().setOffline(true);
  await update.click();
  await expectVersion(page, "two");
  await page.goto("/projector");
  await press(page, wordsIn("fr")("Roll Die"));
  expect(await keptBy(page)).not.toMatch(/\/words-\w+-(en|es|ar)/);
});

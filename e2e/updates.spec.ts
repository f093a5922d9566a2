import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { BRINK } from "../test/support/process.ts";
import { button, comeBack, link, press, seat, seatName, typeName } from "./support/board.ts";
import { expect, PHONE, test as quickTest, commandTest as test } from "./support/fixtures.ts";
import { wordsIn } from "./support/languages.ts";

/** Serves this build as another version, in which every script has another name. */
async function deploy(server, version) {
  const root = join(server.data, version);
  const web = join(root, "dist/web");
  cpSync("dist", join(root, "dist"), { recursive: true, filter: (path) => !/\.(gz|br|ts)$|^dist.site/.test(path) });
  for (const name of ["node_modules", "package.json"]) symlinkSync(resolve(name), join(root, name));
  const renamed = (text) => text.replace(/-[\w-]{8}\.js\b/g, (ending) => `-${version}${ending}`);
  for (const name of readdirSync(web, { recursive: true }).filter((each) => /\.(js|json|html)$/.test(each))) {
    const text = renamed(readFileSync(join(web, name), "utf8")).replace(/(?<="index.html",revision:")/, version);
    rmSync(join(web, name));
    writeFileSync(join(web, renamed(name)), text);
  }
  await server.stop();
  await Object.assign(server, { bin: join(root, relative(".", BRINK)) }).start();
}

const script = (page) => page.locator("script[src*=index-]");
const expectVersion = (page, version) => expect(script(page)).toHaveAttribute("src", new RegExp(`-${version}-`));

const keptBy = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flatMap((requests) => requests.map(({ url }) => url)).join();
  });

async function installed(visit, server, path) {
  const page = await visit(path, { ...PHONE, baseURL: server.url });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect(await keptBy(page)).toContain("words-rest-");
  return page;
}

/** The tab has seen the new version after it was left alone, and has not begun to reload. */
async function expectToStay(page, version = "two") {
  const reloads = await page.evaluate(async (wanted) => {
    const before = sessionStorage.length;
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
    const { parseFromString } = DOMParser.prototype;
    await new Promise((resolve) => {
      DOMParser.prototype.parseFromString = function (text, type) {
        if (text.includes(`-${wanted}-`)) resolve();
        return parseFromString.call(this, text, type);
      };
      // Once, since Chromium hands over to a new service worker only when the old one is idle.
      document.dispatchEvent(new Event("visibilitychange"));
    });
    return sessionStorage.length - before;
  }, version);
  expect(reloads).toBe(0);
}

for (const scheme of ["with a service worker", "on plain HTTP"]) {
  test(`each tab reloads by itself when it would lose nothing, ${scheme}`, async ({ visit, server }) => {
    const path = "/play/target-100";
    const game = await (scheme === "on plain HTTP" ? visit(path, PHONE) : installed(visit, server, path));
    const home = await game.context().newPage();
    await home.goto("/");
    await press(game, "Roll Die");
    await typeName(game, 0, "Zo");
    await deploy(server, "two");
    await comeBack(home);
    await expectVersion(home, "two");
    await expectToStay(game);

    await game.keyboard.press("Enter");
    await expectVersion(game, "two");
    await expect(seatName(game, 0)).toHaveText("Zo");
    await press(game, "Add As Is");
  });

  test(`a page whose script is gone opens in the new version, ${scheme}`, async ({ visit, server }) => {
    const path = "/progress";
    const page = await (scheme === "on plain HTTP" ? visit(path, PHONE) : installed(visit, server, path));
    await page.getByLabel("What is your name?").fill("Zo");
    await deploy(server, "two");
    if (scheme !== "on plain HTTP") await expectToStay(page);
    await link(page, "Classroom").click();
    await expectVersion(page, "two");
    await expect(button(page, "Start a class")).toBeVisible();
  });
}

test("a table takes the new version as its socket comes back", async ({ visit, server }) => {
  const players = await server.players(2);
  const { id } = await server.seated({ game: "target-100" }, players);
  const prepare = (opening) => opening.on("websocket", (socket) => socket.on("framereceived", () => heard++));
  let heard = 0;
  const page = await visit(`/tables/${id}`, { player: players[0], prepare });
  await expect(seat(page, 0)).toBeVisible();
  await expect.poll(() => heard).toBeGreaterThan(0);
  await deploy(server, "two");
  await expectVersion(page, "two");
  await press(page, "Roll Die");
});

test("an update brings the language that the device reads, and keeps no earlier file", async ({ visit, server }) => {
  await deploy(server, "one");
  const page = await installed(visit, server, "/play/target-100?lang=fr");
  await page.evaluate(async () => (await caches.open("brink-earlier-files")).add("/icon-192.png?earlier"));
  await seatName(page, 0).click();
  await page.getByLabel(wordsIn("fr")("What is your name?")).fill("Zo");
  await deploy(server, "two");
  await expectToStay(page);
  await page.context().setOffline(true);
  await page.keyboard.press("Enter");
  await expectVersion(page, "two");
  await page.goto("/projector");
  await press(page, wordsIn("fr")("Roll Die"));
  expect(await keptBy(page)).not.toMatch(/\/words-\w+-(en|es|ar)|-one-|earlier/);
});

/** The server says that it has another version, but a reload brings this one, as from behind a stale cache. */
const announce = (page) =>
  page.route("**/index.html", async (route) => {
    const body = readFileSync("dist/web/index.html", "utf8").replace(/-[\w-]{8}\.js\b/, "-two$&");
    await route.fulfill({ contentType: "text/html", body });
  });

async function expectToReloadAfter(page, release) {
  await announce(page);
  await expectToStay(page);
  await Promise.all([page.waitForEvent("load"), release()]);
}

quickTest("a tab reloads once for a version that does not come, and never for a stranger's page", async ({ visit }) => {
  const page = await visit("/");
  await page.route("**/index.html", (route) =>
    route.fulfill({ contentType: "text/html", body: '<script type="module" src="assets/wifi-two-1.js"></script>' }),
  );
  await expectToStay(page);
  await announce(page);
  await Promise.all([page.waitForEvent("load"), comeBack(page)]);
  await expectToStay(page);
});

quickTest("house rules hold a reload back unless the address has them", async ({ visit }) => {
  const rules = await visit("/house-rules/target-100");
  await rules.getByLabel("Target", { exact: true }).fill("x");
  await expectToReloadAfter(rules, () => rules.getByLabel("Target", { exact: true }).fill("200"));
  await expect(rules.getByLabel("Target", { exact: true })).toHaveValue("200");
});

quickTest("a tumbling die, a sum and a game that is not saved each hold a reload back", async ({ visit }) => {
  const rolling = await visit("/play/darkhound-jack", { pace: 1 });
  await expect(button(rolling, "Roll Die")).toBeEnabled();
  // The die's timers are held, as the tab's own are not.
  await rolling.evaluate(() => {
    const [later, held] = [setTimeout, []];
    window.setTimeout = (run, ms) => (ms >= 100 ? -held.push(run) : later(run, ms));
    window.settle = () => held.map((run) => run());
  });
  await button(rolling, "Roll Die").click();
  await expect(rolling.getByRole("img", { name: "The die is rolling" })).toBeVisible();
  await expectToReloadAfter(rolling, () => rolling.evaluate(() => void window.settle()));

  const prepare = (page) => page.addInitScript(() => localStorage.setItem("brink:preferences", '{"adding":true}'));
  const adding = await visit("/play/target-100", { prepare });
  await press(adding, "Roll Die", "Add As Is");
  await expect(button(adding, "Check")).toBeVisible();
  await expectToReloadAfter(adding, () => button(adding, "Close").click());

  const full = await visit("/play/target-100");
  await expect(button(full, "Roll Die")).toBeEnabled();
  await full.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key === "brink:people" && !window.hasRoom) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await press(full, "Roll Die");
  await expect(button(full, "Add As Is")).toBeEnabled();
  await expectToReloadAfter(full, async () => {
    await full.evaluate(() => Object.assign(window, { hasRoom: true }) && null);
    await press(full, "Add As Is");
  });
});

quickTest("an unsent move, a link shown once and a chosen file each hold a reload back", async ({ visit, server }) => {
  const players = await server.players(2);
  const { id } = await server.seated({ game: "target-100" }, players);
  const table = await visit(`/tables/${id}`, { player: players[0] });
  await table.routeWebSocket(/live/, () => {});
  await table.route(/moves/, (route) => route.abort());
  await table.reload();
  await press(table, "Roll Die");
  await expectToReloadAfter(table, () => table.unroute(/moves/));
  await expect(button(table, "Add As Is")).toBeEnabled();

  const gm = await visit(`/players/${players[0].id}`, { player: await server.gm("Morgan") });
  await button(gm, "Issue a sign-in link").click();
  await gm.getByLabel("Reason").fill("Forgot it.");
  await button(gm, "Confirm").click();
  await expect(gm.getByLabel("Sign-in link")).toBeVisible();
  await expectToReloadAfter(gm, () => link(gm, "Brink").first().click());

  const importing = await visit("/gm/members", { player: await server.gm("Robin") });
  await importing.getByLabel("Or paste its cells").fill("Name\nAsha");
  await button(importing, "Import 1 member").click();
  await expect(button(importing, "Copy them all")).toBeVisible();
  await expectToReloadAfter(importing, () => link(importing, "Brink").first().click());

  const checking = await visit("/verify");
  await checking.getByLabel("Choose a record").setInputFiles("test/fixtures/format-1/target-100.json");
  await expectToReloadAfter(checking, () => link(checking, "Brink").first().click());
});

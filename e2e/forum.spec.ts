import { readFileSync } from "node:fs";
import { verify } from "../src/records/verify.ts";
import { pushService } from "../test/support/push-service.ts";
import { button, expectToFit, link } from "./support/board.ts";
import { test as base, expect, SMALL, uninstalled, withServer } from "./support/fixtures.ts";

const HOUR = 3_600_000;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const push = await pushService();
    await withServer((server) => use(Object.assign(server, { push })), { pushHosts: [push.host] });
    push.close();
  },
});

/** No push service can be reached from a test, so the browser is handed the stand-in's subscription. */
const withPhone =
  ({ subscription }) =>
  (page) =>
    page.context().addInitScript((given) => {
      Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
      Notification.requestPermission = async () => Object.assign(localStorage, { permission: "granted" }).permission;
      PushManager.prototype.subscribe = async () => ({ toJSON: () => given });
    }, subscription);

test("a community's week: an import, invitations, a slow game on orders, a notice, talk and a season", async ({
  visit,
  server,
}) => {
  const local = uninstalled(server);
  const morgan = await server.gm("Morgan");
  const gm = await visit("/gm/settings", {
    ...local,
    player: morgan,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const copied = () => gm.evaluate(() => navigator.clipboard.readText());
  await gm.getByLabel("The site's name").fill("The Moor");
  await gm.getByLabel("A community").check();
  await button(gm, "Save").click();
  await expect(gm.getByText("Saved.")).toBeVisible();
  await gm.getByLabel("By invitation only").click();
  await expect(gm.getByLabel("By invitation only")).toBeChecked();
  await gm.getByLabel("The season's name").fill("Winter");
  await gm.getByLabel("Last day").fill(new Date(Date.now() + 6 * 24 * HOUR).toISOString().slice(0, 10));
  await button(gm, "Open it").click();
  await expect(link(gm, "Winter")).toBeVisible();

  await link(gm, "Members").click();
  const choose = (text) =>
    gm
      .getByLabel("Choose a CSV file")
      .setInputFiles({ name: "members.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  await choose("Our pack;\r\n\r\nLevel;Name\r\n14;Zoë\r\nsix;Ben\r\n;Cy\r\n");
  await expect(gm.getByRole("alert")).toContainText("Row 5");
  await choose("Our pack;\r\n\r\nLevel;Name\r\n14;Zoë\r\n6;Ben\r\n;Cy\r\n");
  await button(gm, "Import 3 members").waitFor();
  await gm.route(/gm\/members$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(gm, "Import 3 members").click();
  await expect(gm.getByRole("alert")).toContainText("may not have been done");
  await button(gm, "Import 3 members").click();
  await button(gm, "Copy them all").click();
  await expect(gm.getByText("Has not come yet")).toHaveCount(3);
  const links = (await copied()).split("\n").map((line) => line.split("\t")[1]);

  const stranger = await visit("/online", local);
  await expect(stranger.getByText("by invitation only")).toBeVisible();
  await expect(stranger.getByRole("banner")).toHaveText(/^The MoorOnline/);
  const phone = server.push.phone();
  const [zoe, ben, cy] = [
    await visit(links[0], { baseURL: server.url, ...SMALL, prepare: withPhone(phone) }),
    await visit(links[1], local),
    await visit(links[2], local),
  ];
  for (const page of [zoe, ben, cy]) {
    await button(page, "Sign in").click();
    await page.waitForURL(/online/);
  }
  await zoe.getByLabel("Game", { exact: true }).selectOption("darkhound-jack");
  await zoe.getByText("More options").click();
  await zoe.getByLabel("Play for levels").check();
  await zoe.getByLabel("Clock").selectOption("86400");
  await zoe.getByLabel("Guest 1").fill("ben");
  await zoe.getByLabel("Guest 2").fill("Cy");
  await button(zoe, "Make a table").click();
  await button(zoe, "Roll for me while I cannot bust").click();
  await button(zoe, "Notify me on my turn").click();
  await expect(button(zoe, "Stop notices on this device")).toBeVisible();
  const table = zoe.url();
  const id = table.split("/").at(-1);
  await zoe.goto("about:blank");

  async function order(page, total) {
    await page.getByRole("button", { name: /^Orders/ }).click();
    await page.getByText("Roll up to a total").click();
    await page.getByLabel("Roll until I have at least").fill(total);
    await page.getByLabel("Then").selectOption("stand");
    await page.getByLabel("For", { exact: true }).selectOption("game");
    await button(page, "Give these orders").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  // They stand on their first roll, so that only her own can end a round before she is asked.
  for (const page of [ben, cy]) {
    await link(page, "You are invited").click();
    await button(page, "Take a seat").click();
    await order(page, "1");
  }
  await server.pass(20 * HOUR);
  await gm.getByRole("link", { name: "Desk", exact: true }).click();
  await button(gm, "Approve").click();
  const state = () => server.get(`/tables/${id}`);
  await expect
    .poll(() => phone.notices.map(({ title }) => title))
    .toEqual([expect.stringMatching(/^Your turn at|is the champion/)]);
  await ben.getByLabel("Table talk").fill("The moor is <b>cold</b> tonight");
  await ben.keyboard.press("Enter");
  await expect(cy.getByRole("complementary")).toContainText("Ben: The moor is <b>cold</b> tonight");

  await server.pass(10 * HOUR);
  await zoe.goto(table);
  await zoe.getByRole("button", { name: /^Talk \d+ new/ }).click();
  await expect(zoe.getByRole("dialog")).toContainText(
    /Since you last looked.*By standing order: Zoë rolls.*The moor is/,
  );
  await button(zoe, "Close").press("Enter");
  await expectToFit(zoe);
  const [worker] = zoe.context().serviceWorkers();
  const shown = await worker.evaluate((notice) => {
    const closed = [];
    self.registration.getNotifications = async ({ tag }) => [{ close: () => closed.push(tag) }];
    return new Promise((resolve) => {
      self.registration.showNotification = async (...given) => resolve([...given, [...closed]]);
      self.dispatchEvent(new PushEvent("push", { data: JSON.stringify(notice) }));
    });
  }, phone.notices[0]);
  expect(shown).toMatchObject([phone.notices[0].title, { tag: id, data: table }, [id]]);

  await link(cy, "Online").click();
  // DarkhoundJacks can have won it for her already, once in some thousand games.
  const seenByAll = (await state()).status === "finished";
  if (!seenByAll) await order(zoe, "12");
  await expect(button(zoe, "Review")).toBeVisible();
  await expect(ben.locator(".rounds li")).toHaveCount((await state()).round);
  await expect(button(cy, "Dismiss")).toHaveCount(seenByAll ? 0 : 1);
  await zoe.waitForFunction(() => localStorage["brink:records"]);
  await zoe.goto("/verify");
  await button(zoe, "Check").click();
  await expect(zoe.getByText("That is this site's key.")).toBeVisible();
  const [download] = await Promise.all([zoe.waitForEvent("download"), button(zoe, "Save").click()]);
  expect(verify(readFileSync(await download.path(), "utf8")).value.key).toBe((await server.get("/key")).key);

  await server.pass(7 * 24 * HOUR);
  const { seats, winners } = await state();
  await gm.goto("/leaderboard");
  await expect(
    gm.getByText(winners.length === 1 ? `Champion: ${seats[winners[0]].name}` : "No champion"),
  ).toBeVisible();
  await expect(gm.getByRole("region", { name: "The season's table" }).locator("tbody tr")).toHaveCount(3);
  await button(gm, "Copy as BBCode").first().click();
  await expect.poll(copied).toMatch(/^\[b\]Winter\[\/b\]\n1\. .*\n(Champion: |No champion)/s);
  await link(gm, "Ben").first().click();
  await expect(gm.getByText("Imported from the members' sheet")).toBeVisible();
  await expect(gm.locator(".kennel")).toContainText("Hunter");
  expect(phone.notices).toHaveLength(1);
});

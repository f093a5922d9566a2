// A browser that blocks cookies, and a card whose cookie stops working.
import { button, press } from "./support/board.ts";
import { classFor } from "./support/classes.ts";
import { expect, test } from "./support/fixtures.ts";

const NEEDS_COOKIES = "This needs cookies. Allow them for this site and try again.";
const NOT_KEPT_IN = "Your card did not keep you in. Try it again, or ask your teacher.";

/** As Chromium does when it blocks cookies, though it still says that they are enabled. */
const blockCookies = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(document, "cookie", { get: () => "", set() {} });
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
  });

test("a browser that blocks cookies still plays a game", async ({ visit }) => {
  await press(await visit("/play/target-100", { prepare: blockCookies }), "Roll Die", "Add As Is");
});

test("a browser that blocks cookies is told so before anything is made or used up", async ({ visit, server }) => {
  const { path, pupils, key } = await classFor(visit, server, ["Ann"]);
  const { code } = await server.get(`${path}/teacher`, key);
  const page = await visit("/", { prepare: blockCookies });
  const sent = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  const tries = {
    [`${path.replace("/classes/", "/join/")}#${pupils[0].token}`]: async () => {},
    "/join": () =>
      page
        .locator("input[name=code]")
        .fill(code)
        .then(() => button(page, "Join").click()),
    "/online": () =>
      page
        .getByLabel("Your name")
        .fill("Zelda")
        .then(() => button(page, "Make a table").click()),
    "/classroom": () => button(page, "Start a class").click(),
  };
  for (const [address, act] of Object.entries(tries)) {
    await page.goto(address);
    await act();
    await expect(page.getByRole("alert"), address).toHaveText(NEEDS_COOKIES);
  }
  expect(sent).toEqual([]);
});

test("a card whose cookie does not arrive says so, also after a lost request", async ({ visit, server }) => {
  const { pupilAt, path } = await classFor(visit, server, ["Ann"]);
  const page = await pupilAt(path, 0, {
    async prepare(page) {
      await page.route(/door\?pupil/, (route) => route.abort(), { times: 1 });
      await page.route(/door\/card/, async (route) =>
        route.fulfill({ json: await server.post(`${path}/door/card`, route.request().postDataJSON()) }),
      );
    },
  });
  await expect(page.getByRole("alert")).toHaveText(NOT_KEPT_IN);
  await expect(page.locator(".sharers button")).toHaveCount(0);
});

test("a card that is replaced as its pupil joins is not taken for blocked cookies", async ({ visit, server }) => {
  const { pupilAt, path, key } = await classFor(visit, server, ["Ann"]);
  let isDown = true;
  const page = await pupilAt(path, 0, {
    async prepare(page) {
      await page.routeWebSocket(/live/, () => {});
      await page.route(/\/api\/(?!.*door\/card)/, (route) => (isDown ? route.abort() : route.continue()));
    },
  });
  await expect(page.getByRole("heading", { name: "Joining…" })).toBeVisible();
  await server.post(`${path}/teacher`, { act: "replace-card", pupil: 0 }, key);
  isDown = false;
  await expect(page.getByRole("alert")).toHaveText(NOT_KEPT_IN);
});

test("an answer from before a new card leaves no refusal for the next child", async ({ visit, server }) => {
  const { pupilAt, path, key } = await classFor(visit, server, ["Ann"]);
  const page = await pupilAt(path, 0, { prepare: (page) => page.clock.install() });
  await expect(page.getByRole("heading", { name: "You're in!" })).toBeVisible();
  await server.post(`${path}/teacher`, { act: "replace-card", pupil: 0 }, key);
  const { cards } = await server.post(`${path}/cards`, {}, key);
  await page.locator("input[name=card]").fill(cards[0].card);
  // One question is asked just before the card is answered, and its own answer comes after.
  const door = /door\?pupil/;
  const held = [];
  await page.route(door, (route) => held.push(route));
  await page.clock.fastForward(15_000);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  const early = held.splice(0);
  await page.keyboard.press("Enter");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  const json = await server.get(`${path}/door`);
  for (const route of early) await Promise.all([page.waitForResponse(door), route.fulfill({ json })]);
  await page.unroute(door);
  await expect(page.getByRole("heading", { name: "You're in!" })).toBeVisible();
  await button(page, "Menu").click();
  await button(page, "Someone else's turn").click();
  await expect(page.getByRole("heading", { name: "Who are you?" })).toBeVisible();
  await expect(page.getByText(NOT_KEPT_IN)).toHaveCount(0);
});

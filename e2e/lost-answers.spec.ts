import { button, expectToFit, headline, link, press } from "./support/board.ts";
import { expect, SMALL, test } from "./support/fixtures.ts";

/** The server acts, but neither its answer nor its cookies arrive. Playwright's own `fetch` would keep the cookies. */
function loseAnswer(page, server, path) {
  let lost = false;
  return page.route(
    (url) => url.pathname.endsWith(path),
    async (route) => {
      const request = route.request();
      if (lost || request.method() !== "POST") return route.fallback();
      lost = true;
      const { cookie = "" } = await request.allHeaders();
      const { pathname } = new URL(request.url());
      const { status } = await server.request("POST", pathname, request.postData(), undefined, {
        cookie,
        origin: server.url,
      });
      expect(status).toBe(200);
      return route.abort();
    },
  );
}

async function twice(page, server, path, name) {
  await loseAnswer(page, server, path);
  await button(page, name).click();
  await expect(page.getByRole("alert")).toContainText("may not have been done");
  await button(page, name).click();
}

test("a lost answer makes no second class, pupil or homework, and a replaced key is not lost", async ({
  visit,
  server,
}) => {
  const teacher = await visit("/classroom?rolls=1");

  await twice(teacher, server, "/api/classes", "Start a class");
  await teacher.waitForURL(/class\//);
  const id = teacher.url().split("/").at(-1);
  const pupil = await visit(`/join/${id}`, { ...SMALL, prepare: (page) => loseAnswer(page, server, "/pupils") });
  await button(pupil, "Join").click();
  await expect(pupil.getByRole("alert")).toContainText("may not have been done");
  await pupil.reload();
  await button(pupil, "Join").click();
  await expect(headline(pupil)).toHaveText("You're in!");

  await loseAnswer(teacher, server, "/teacher");
  await press(teacher, "Roll Die");
  await expect(button(teacher, "Show the choices")).toBeEnabled();
  await expect(teacher.getByText("The class has moved on")).toHaveCount(0);
  await press(teacher, "Show the choices");
  await expect(button(teacher, "Start Next Round")).toBeVisible();

  await teacher.goto(`/class/${id}/desk`);
  await button(teacher, "Set homework").click();
  await twice(teacher, server, "/homework", "Set it");
  await expect(teacher.getByRole("dialog")).toHaveCount(0);
  await pupil.reload();
  await expect(link(pupil, /^Homework/)).toHaveCount(1);
  await expectToFit(pupil);

  await button(teacher, "My teacher's key").click();
  const shown = teacher.getByLabel("Link with your key");
  const old = (await shown.inputValue()).split("#")[1];
  await button(teacher, "Replace the key").click();
  await loseAnswer(teacher, server, "/key");
  await button(teacher, "Replace it").click();
  await expect(shown).not.toHaveValue(new RegExp(old));
  const { classes } = await server.get("/classes", { token: (await shown.inputValue()).split("#")[1] });
  expect(classes).toMatchObject([{ id, size: 1 }]);
  expect((await server.get("/classes", { token: old })).classes).toEqual([]);
});

test("a lost answer costs nobody their new name or their invitation", async ({ visit, server }) => {
  const page = await visit("/roller");
  await page.getByLabel("Your name").fill("Dot");
  await twice(page, server, "/api/players", "Roll");
  await expect.poll(async () => (await server.get("/rolls?player=Dot")).rolls.length).toBe(1);

  const gm = await server.gm("Morgan");
  const { members } = await server.post("/gm/members", { sheet: "Name\nZoë" }, gm);
  const invited = await visit(members[0].link);
  await twice(invited, server, "/sign-in/link", "Sign in");
  await invited.waitForURL(/online/);
  await expect(link(invited, "Zoë")).toBeVisible();
  expect(await server.attempt("/sign-in/link", { code: members[0].link.split("#")[1] })).toBe("404 link-used");

  const { link: back } = await server.post(
    `/players/${members[0].id}/moderation`,
    { act: "sign-in-link", reason: "Lost." },
    gm,
  );
  const reloaded = await visit(back);
  await loseAnswer(reloaded, server, "/sign-in/link");
  await button(reloaded, "Sign in").click();
  await expect(reloaded.getByRole("alert")).toContainText("may not have been done");
  await reloaded.reload();
  await expect(link(reloaded, "Zoë")).toBeVisible();
});

test("a lost answer makes no second table or line of talk, and a line can be said twice", async ({ visit, server }) => {
  const page = await visit("/online?game=darkhound-jack&listed=1", { player: await server.player("Ann") });
  await twice(page, server, "/api/tables", "Make a table");
  await page.getByLabel("Table talk").fill("lol");
  await twice(page, server, "/talk", "Say it");
  await expect(page.getByLabel("Table talk")).toHaveValue("");
  await page.getByLabel("Table talk").fill("lol");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Table talk")).toHaveValue("");
  const { open } = await server.get("/lobby");
  expect(open).toHaveLength(1);
  expect((await server.get(`/tables/${open[0].id}/talk`)).lines).toHaveLength(2);

  await page.goto("/online?listed=1");
  await twice(page, server, "/seats", "Make a table");
  await page.waitForURL(/tables/);
  expect((await server.get("/lobby")).open).toHaveLength(2);
});

test("orders whose answer is lost are not asked for again, and another tab's show on coming back", async ({
  visit,
  server,
}) => {
  const players = await server.players(3);
  const table = await server.seated({ game: "darkhound-jack", friendly: true, clock: 86_400 }, players);
  const { id } = await server.moves(table, players, "roll roll roll stand stand");
  const page = await visit(`/tables/${id}`, { player: players[2] });
  await loseAnswer(page, server, "/orders");
  await button(page, "Orders").click();
  await button(page, "Stand at my next turn").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await server.get(`/tables/${id}`)).round).toBe(2);
  await expect(page.getByText("may not have been done")).toHaveCount(0);

  const path = `/tables/${id}/orders`;
  await server.post(path, { rollBelow: 0, then: "stand", lasts: "round", round: 1 }, players[2]);
  expect((await server.get(path, players[2])).then).toBe("ask");
  await server.post(path, { rollBelow: 0, then: "stand", lasts: "game" }, players[2]);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(button(page, "Orders on")).toBeVisible();
});

import { createSignInLink } from "../src/store/sessions.ts";
import { classOn } from "../test/support/classes.ts";
import { communityOn } from "../test/support/community.ts";
import { button, link } from "./support/board.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";
import { follow } from "./support/tour.ts";

const linksOn = (page) => page.locator("a[href]").evaluateAll((all) => all.map((each) => each.pathname));

test("a school is set up in one question, and its teacher comes by a link", async ({ visit, server }) => {
  const host = await visit(await createSignInLink(server.store.db, null, Date.now()), PHONE);
  await host.getByLabel("Your name").fill("Head");
  await host.getByRole("radio", { name: /A school/ }).check();
  await button(host, "Become the GM").click();
  await host.getByLabel("Teacher's name").fill("Ms Lee");
  await button(host, "Invite a teacher").click();
  const invitation = await host.getByLabel("The teacher's link").inputValue();
  await host.keyboard.press("Escape");
  await link(host, "Add that in the settings").click();
  await host.getByLabel("How to reach you").fill("head@hill.example");
  await button(host, "Save").click();
  await expect(host.getByText("Saved.")).toBeVisible();
  await expect(host.getByRole("checkbox")).toHaveCount(1);

  const told = await visit("/", { prepare: (page) => page.route("**/api/site", () => {}) });
  await expect(told.getByRole("heading", { level: 2 })).toHaveText(["For pupils", "For teachers", "Target 100"]);

  const child = await visit("/", {
    ...PHONE,
    // The offline copy does not name the site. However late the answer, it draws no other kind's links.
    async prepare(page) {
      await page.route("/", (route) => route.continue({ url: `${route.request().url()}index.html` }), { times: 1 });
      await page.route(
        "**/api/site",
        async (route) => {
          await page.waitForLoadState("load");
          expect(await linksOn(page)).toEqual([]);
          await route.continue();
        },
        { times: 1 },
      );
    },
  });
  await expect(child.getByRole("heading", { level: 2 })).toHaveText(["For pupils", "For teachers", "Target 100"]);
  expect((await linksOn(child)).join(" ")).not.toMatch(/archives|roller|leaderboard|darkhound/);
  await link(child, "Privacy").click();
  await expect(child.locator("main")).toContainText("There is no lobby");
  await expect(child.locator("main")).toContainText("head@hill.example");
  for (const path of ["/archives", "/leaderboard", "/roller", "/gm/log"]) {
    await follow(child, path);
    await expect(child.getByRole("alert")).toContainText("This is a school's site");
  }
  await follow(child, "/classroom");
  await expect(child.getByText("Only invited teachers start classes here")).toBeVisible();
  await expect(button(child, "Start a class")).toHaveCount(0);
  await follow(child, "/join");
  await expect(child.locator(".site-footer a")).toHaveText(["Privacy"]);

  const teacher = await visit(invitation, PHONE);
  await button(teacher, "Accept the invitation").click();
  await expect(teacher.getByRole("heading", { name: "My classes" })).toBeVisible();
  await button(teacher, "Start a class").click();
  await expect(teacher).toHaveURL(/\/class\/\w+$/);

  const gm = await server.gm();
  const [{ id }] = (await server.get("/gm/classes", gm)).classes;
  const recovery = await server.post(`/gm/classes/${id}/recovery`, { reason: "She asked." }, gm);
  await server.post("/classes/key", { act: "accept", code: recovery.link.split("#")[1] });
  await expect(teacher.getByText("moved your classes to a new key")).toBeVisible();
});

test("saving one setting leaves those that another GM has changed", async ({ visit, server }) => {
  const gm = await server.gm();
  const page = await visit("/gm/settings", { player: gm });
  await page.getByLabel("How to reach you").fill("head@hill.example");
  for (const name of [/A community/, /^Anyone/]) await page.getByRole("radio", { name }).check();
  await expect(page.getByText("Automatic approval")).toBeVisible();
  await server.post("/gm/site", { kind: "school", name: "Hill" }, gm);
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  expect(await server.get("/site")).toMatchObject({ kind: "school", name: "Hill", contact: "head@hill.example" });
});

test("the host replaces a lost key, which its teacher sees, and deletes a class", async ({ visit, server }) => {
  const { gm } = await communityOn(server);
  const { path, teacher, key } = await classOn(server, ["Ana"]);
  await server.post(`${path}/keeping`, { name: "4B" }, teacher);
  const before = await visit(`/classroom/key#${key.token}`, PHONE);
  await button(before, "Open my classes here").click();
  await expect(link(before, "4B")).toBeVisible();

  const host = await visit("/gm/classes", { player: gm });
  async function act(name) {
    await button(host, name).click();
    await expect(host.getByRole("dialog")).toContainText("4B");
    await host.getByLabel("Reason").fill("She asked.");
    await button(host, "Confirm").press("Enter");
  }
  await act("Replace a lost key");
  const after = await visit(await host.getByLabel("The teacher's link").inputValue(), PHONE);
  await button(after, "Open my classes here").click();
  await link(after, "Desk").click();
  await expect(after.getByText("your key was replaced by a link")).toBeVisible();
  await before.reload();
  await expect(before.getByText("the key in this browser no longer works")).toBeVisible();

  await host.keyboard.press("Escape");
  await act("Delete this class");
  await expect(host.getByText("4B")).toHaveCount(0);
  expect((await server.get("/gm/classes", gm)).classes).toEqual([]);
});

test("a community opens on its own life, and follows it", async ({ visit, server }) => {
  const { gm, jack, finish, openSeason } = await communityOn(server);
  await server.post("/gm/site", { kind: "community", name: "The Black Kennel" }, gm);
  await openSeason("Winter", -1, 30);
  const players = await Promise.all(["Ann", "Bob", "Cy"].map((name) => server.player(name)));
  const page = await visit("/", { ...PHONE, player: players[0] });
  const card = (name) => page.locator("section.card", { has: page.getByRole("heading", { name }) });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Black Kennel");
  await expect(card("Your turns")).toContainText("Nobody is waiting for you.");

  await finish(await jack(players), players);
  await server.seated({ game: "darkhound-jack" }, players.slice(1));
  await server.seated({ game: "darkhound-jack", friendly: true }, players);
  await expect(card("Your turns").getByText("Your turn", { exact: true })).toBeVisible();
  await expect(card("Tables that want a player")).toContainText(/Bob.* and .*Cy/);
  await expect(card("Winter").getByRole("listitem")).toHaveCount(3);
  await expect(card("The latest DarkhoundJacks")).toContainText("Ann");
  expect((await linksOn(page)).join(" ")).not.toMatch(/classroom|join/);
  await follow(page, "/classroom");
  await expect(page.getByText("starts no new classes")).toBeVisible();
});

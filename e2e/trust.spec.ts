import { button, expectToFit, headline, link, press, seat } from "./support/board.ts";
import { expect, PHONE, test, uninstalled } from "./support/fixtures.ts";

const TARGET = { game: "target-100" };

/** Passes a table's events through `forge`, by socket and by poll alike. */
const forging = (forge) => async (page) => {
  const rewrite = (text) => {
    const news = JSON.parse(text);
    return JSON.stringify({ ...news, events: news.events?.map(forge) });
  };
  await page.routeWebSocket(/tables.*live/, (socket) =>
    socket.connectToServer().onMessage((text) => socket.send(rewrite(text))),
  );
  await page.route(/events/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: rewrite(await response.text()) });
  });
};

test("a second salt for a taken seat, or a bot's salt, raises the alarm", async ({ visit, server }) => {
  const [ann, bob] = await server.players(2);
  const watch = async (id, forge) =>
    visit(`/tables/${id}`, { player: ann, ...uninstalled(server), prepare: forging(forge) });
  const twice = await server.seated(TARGET, [ann]);
  await server.post(`/tables/${twice.id}/calls`, { message: "Becomes a second seating." }, ann);
  await server.post(`/tables/${twice.id}/seats`, { salt: "b" }, bob);
  const withBot = await server.seated(TARGET, [ann]);
  await server.post(`/tables/${withBot.id}/bots`, { strength: "beginner" }, ann);
  for (const page of [
    await watch(twice.id, (event) =>
      event.type === "called" ? { ...event, type: "seated", player: ann.id, salt: "chosen" } : event,
    ),
    await watch(withBot.id, (event) => (event.salt === null ? { ...event, salt: "chosen" } : event)),
  ]) {
    await expect(page.getByRole("alert")).toContainText("Event 3 is not one that the rules allowed");
    await page.unrouteAll({ behavior: "wait" });
  }
});

test("a seat taken on another device after a cut request is a question, not an alarm", async ({ visit, server }) => {
  const [ann, bob] = await server.players(2);
  const { id } = await server.seated(TARGET, [ann]);
  const page = await visit(`/tables/${id}`, {
    ...PHONE,
    player: bob,
    prepare: (opening) => opening.route(/seats$/, (route) => route.abort()),
  });
  await button(page, "Take a seat").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await server.move(await server.post(`/tables/${id}/seats`, { salt: "elsewhere" }, bob), [ann], "roll");
  await expect(page.getByText("Did you take your seat on another device?")).toBeVisible();
  await expect(page.getByRole("alert").or(link(page, "checked"))).toHaveCount(0);
  await button(page, "No").click();
  await expect(page.getByRole("alert")).toContainText("not the one that this device sent");
  await page.reload();
  await button(page, "Yes, I did").click();
  await page.reload();
  await expect(link(page, "1 roll checked")).toBeVisible();
});

test("an event of an unknown type asks for an update", async ({ visit, server }) => {
  const players = await server.players(2);
  const { id } = await server.seated(TARGET, players);
  const prepare = forging((event) => (event.type === "called" ? { ...event, type: "from-the-future" } : event));
  const page = await visit(`/tables/${id}`, {
    player: players[0],
    ...uninstalled(server),
    prepare,
  });
  await expect(seat(page, 0)).toBeVisible();
  await server.post(`/tables/${id}/calls`, { message: "Hello." }, players[1]);
  await expect(button(page, "Update and go on")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto(`/tables/${id}/replay`);
  await expect(button(page, "Update and go on")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
});

test("an account page follows who is signed in, and a new password needs the old", async ({ visit, server }) => {
  const [ann, bob] = [await server.player("Ann"), await server.player("Bob")];
  await server.post("/me/password", { password: "Bob's password" }, bob);
  const page = await visit("/account", { player: ann });
  await page.getByText("Delete my account").click();
  // A cookie that changes with no word to this tab.
  await page.waitForLoadState("networkidle");
  await page.route("**/api/me", (route) => route.abort());
  await page.context().addCookies([{ name: "brink", value: bob.token, url: page.url() }]);
  await button(page, "Delete it for good").click();
  await expect(page.getByRole("alert")).toContainText("nothing was done");
  await page.unrouteAll();
  expect((await server.get("/me", bob)).player.name).toBe("Bob");

  await (await page.context().newPage()).goto(page.url());
  await expect(page.getByText("You play as Bob")).toBeVisible();
  await expect(button(page, "Delete it for good")).toBeHidden();
  await page.getByLabel("New password").fill("another password");
  await page.getByLabel("Current password").fill("a guess");
  await button(page, "Save the password").click();
  await expect(page.getByRole("alert")).toContainText("not your current password");
  await page.getByLabel("Current password").fill("Bob's password");
  await button(page, "Save the password").click();
  await expect(page.getByText("Saved.")).toBeVisible();

  await server.post("/sign-out/everywhere", {}, bob);
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

test("a rematch, a call and a GM's reason reach people who are elsewhere in the app", async ({ visit, server }) => {
  const [ann, bob] = [await server.player("Ann"), await server.player("Bob")];
  const gm = await server.gm("Morgan");
  const old = await server.seated(TARGET, [ann, bob]);
  await server.post(`/tables/${old.id}/resignation`, {}, bob);
  const [asking, asked, away, desk] = [
    await visit(`/tables/${old.id}`, { player: ann }),
    await visit(`/tables/${old.id}`, { player: bob }),
    await visit("/roller", { ...PHONE, player: bob }),
    await visit("/roller", { player: gm }),
  ];
  await expect(headline(asking)).toHaveText("Ann is the champion!");
  await press(asking, "Rematch");
  await expect(button(asked, "Rematch")).toHaveAccessibleDescription(/waiting for you/);
  await link(away, "Online 1 waiting for you").click();
  await link(away, "A rematch is waiting").click();
  await button(away, "No, thanks").click();
  await expect(asking.getByText("Free seat")).toBeVisible();
  await expect(button(asked, "Rematch")).toHaveAccessibleDescription("");

  const { id } = await server.seated({ ...TARGET, clock: 86_400 }, [ann, bob]);
  for (const player of [ann, bob])
    await server.post(`/tables/${id}/calls`, { message: `From ${player.name}.` }, player);
  await expect(desk).toHaveTitle(/^GM called/);
  await link(desk, "GM's desk 2 waiting for you").click();
  await button(desk, "Mark as dealt with").first().click();
  await expect(desk.getByText(/^From /)).toHaveText(["From Bob."]);

  await server.post(`/tables/${id}/interventions`, { act: "cancel", reason: "Wrong thread." }, gm);
  await link(away, "Online 1 waiting for you").click();
  await expect(away.getByText("Reason: Wrong thread.")).toBeVisible();
  await button(away, "Dismiss").click();
  await away.reload();
  await expect(away.getByText("Join a table")).toBeVisible();
  await expect(away.getByText("Wrong thread.")).toHaveCount(0);
});

test("a player who has missed turns is warned before the third", async ({ visit, server }) => {
  const players = await server.players(2);
  const table = await server.seated({ ...TARGET, clock: 60 }, players);
  const { id } = await server.moves(table, players, "roll x1 roll x1 roll x1 roll x1");
  // Just as the clock would have made them.
  const prepare = forging((event) => (event.seat === 0 && event.type !== "seated" ? { ...event, auto: true } : event));
  const page = await visit(`/tables/${id}`, { ...PHONE, player: players[0], ...uninstalled(server), prepare });
  await expect(page.getByText("Miss one more, and you forfeit.")).toBeVisible();
  await expectToFit(page);
  await page.unrouteAll({ behavior: "wait" });
});

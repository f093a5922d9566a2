import { button, commentary, expectToFit, headline, link, playOn, press, seat } from "./support/board.ts";
import { commandTest, expect, PHONE, test, uninstalled } from "./support/fixtures.ts";

async function submitAs(page, name, submit) {
  await page.getByLabel("Your name").fill(name);
  await button(page, submit).click();
}

commandTest("Darkhound Jack with three players, a GM and a spectator", async ({ visit, server }) => {
  const gm = await visit(/http\S+claim\S+/.exec(server.stdout)[0]);
  await submitAs(gm, "Morgan", "Become the GM");
  await expect(gm.getByText("No call or game is waiting")).toBeVisible();

  const bob = await visit("/online", PHONE);
  const ann = await visit("/online?game=darkhound-jack&listed=1");
  await submitAs(ann, "Ann", "Make a table");
  const url = await ann.getByLabel("Link to this table").inputValue();
  await link(bob, "Darkhound Jack with Ann").click();
  await expect(button(bob, "Take a seat")).toBeVisible();
  await submitAs(bob, "ann", "Take a seat");
  await expect(bob.getByRole("alert")).toContainText("already has that name");
  await submitAs(bob, "<b>Bob</b>", "Take a seat");
  await expect(button(bob, "Leave the table")).toBeVisible();
  const cy = await visit(url);
  await button(cy, "Make one up for me").click();
  await button(cy, "Take a seat").click();
  const spectator = await visit(url);
  await expect(ann.getByText("Waiting for a GM")).toBeVisible();

  await button(gm, "Approve").click();
  await expect(headline(ann)).toHaveText("Your turn");
  await expect(seat(spectator, 1)).toContainText("<b>Bob</b>");
  await expect(button(spectator, "Roll Die")).toHaveCount(0);
  await expectToFit(bob);
  await playOn([ann, bob, cy], (names) => names.at(-1));

  const table = await server.get(new URL(url).pathname);
  const { rolls } = await server.get(`/tables/${table.id}/record`);
  for (const page of [ann, bob, cy, spectator]) {
    await expect(headline(page)).toHaveText(`${table.seats[table.winners[0]].name} is the champion!`);
    await expect(link(page, `${rolls.length} rolls checked`)).toBeVisible();
  }
  await link(spectator, "rolls checked").click();
  await expect(spectator.locator(".rolls .face")).toHaveText(
    rolls
      .map(({ face }) => String(face))
      .reverse()
      .slice(0, 50),
  );
});

commandTest(
  "Target 100 outlasts a reload, a second tab, a dropped network and a restart",
  async ({ visit, server }) => {
    const players = [await server.player("Ann"), await server.player("Bob")];
    const { id } = await server.seated({ game: "target-100" }, players);
    const [ann, bob] = await Promise.all(players.map((player) => visit(`/tables/${id}`, { player, ...PHONE })));
    await press(ann, "Roll Die");
    await expect(commentary(bob)).toContainText(/Ann rolls \d/);
    await expectToFit(ann);
    await ann.reload();
    const tab = await ann.context().newPage();
    await tab.goto(ann.url());

    await bob.context().setOffline(true);
    await expect(bob.getByText("Reconnecting")).toBeVisible();
    await press(tab, "Add As Is");
    await expect(headline(ann)).toHaveText("Bob's turn");
    await bob.context().setOffline(false);
    await expect(headline(bob)).toHaveText("Your turn");

    await server.stop();
    await press(bob, "Roll Die");
    await server.start();
    await press(bob, "Multiply by 10");
    await expect(headline(ann)).toHaveText("Your turn");
    expect((await server.get(`/tables/${id}`)).moves).toMatch(/^\dx1 \dx10$/);

    await button(ann, "Menu").click();
    await ann.getByText("Resign", { exact: true }).click();
    await button(ann, "Yes, resign").click();
    await expect(headline(bob)).toHaveText("Bob is the champion!");
    await press(bob, "Rematch");
    await expect(button(ann, "Rematch")).toHaveAccessibleDescription(/waiting for you/);
    await press(ann, "Rematch");
    await expect(seat(ann, 0)).toContainText("Bob");
    await expect(headline(bob)).toHaveText("Your turn");
  },
);

test("a network that allows no sockets still plays", async ({ visit, server }) => {
  const players = await server.players(2);
  const { id } = await server.seated({ game: "target-100" }, players);
  const prepare = (page) => page.routeWebSocket(/live/, (socket) => socket.close());
  const page = await visit(`/tables/${id}`, { player: players[0], prepare });
  await press(page, "Roll Die", "Add As Is");
  await expect(headline(page)).toContainText(players[1].name);
  await server.moves(await server.get(`/tables/${id}`), players, "roll x1");
  await expect(headline(page)).toHaveText("Your turn");
});

test("a move that crosses a call to the GM is still made, and sitting twice raises no alarm", async ({
  visit,
  server,
}) => {
  const players = await server.players(2);
  const { id } = await server.post("/tables", { game: "target-100" }, players[1]);
  let crossed = false;
  let heard = "";
  const prepare = (opening) =>
    opening.routeWebSocket(/tables.*live/, (socket) => {
      const upstream = socket.connectToServer();
      upstream.onMessage((text) => {
        heard += text;
        socket.send(text);
      });
      socket.onMessage(async (text) => {
        if (!crossed) crossed = await server.post(`/tables/${id}/calls`, { message: "Hello." }, players[1]);
        upstream.send(text);
      });
    });
  const page = await visit(`/tables/${id}`, { player: players[0], ...uninstalled(server), prepare });
  for (const name of ["Take a seat", "Leave the table", "Take a seat", "Leave the table"])
    await button(page, name).click();
  await button(page, "Take a seat").focus();
  for (const player of players) await server.post(`/tables/${id}/seats`, { salt: "elsewhere" }, player);
  await expect(button(page, "Roll Die")).toBeFocused();
  // With no socket open, the move would go round it.
  await expect.poll(() => heard).toContain("elsewhere");
  await press(page, "Roll Die");
  await expect(link(page, "1 roll checked")).toBeVisible();
  expect((await server.get(`/tables/${id}`)).moves).toMatch(/^\d\?$/);
  expect(crossed).toBeTruthy();
});

for (const [what, forge, warning] of [
  ["face", (text) => text.replace(/"face":(\d)/, (_, face) => `"face":${(face % 6) + 1}`), "Roll 1 does not hold"],
  ["salt", (text) => text.replace(/"salt":"[0-9a-f]{32}"/, '"salt":"mine"'), "not the one that this device sent"],
]) {
  test(`a forged ${what} raises a loud warning`, async ({ visit, server }) => {
    const players = await server.players(2);
    const { id } = await server.seated({ game: "target-100" }, [players[0]]);
    const page = await visit(`/tables/${id}`, {
      player: players[1],
      ...uninstalled(server),
      async prepare(opening) {
        await opening.routeWebSocket(/tables.*live/, (socket) => {
          socket.connectToServer().onMessage((text) => socket.send(forge(text)));
        });
        await opening.route(/events/, async (route) => {
          const response = await route.fetch();
          await route.fulfill({ response, body: forge(await response.text()) });
        });
      },
    });
    await button(page, "Take a seat").click();
    await expect(seat(page, 0)).toBeVisible();
    await server.move(await server.get(`/tables/${id}`), players, "roll");
    await expect(page.getByRole("alert")).toContainText(warning);
    await expect(link(page, "checked")).toHaveCount(0);
    await page.unrouteAll({ behavior: "wait" });
  });
}

import { communityOn } from "../test/support/community.ts";
import { button, expectToFit, headline, link, message, seat } from "./support/board.ts";
import { copied } from "./support/copied.ts";
import { expect, PHONE, SMALL, test, uninstalled } from "./support/fixtures.ts";

test.use({ pace: 0 });

async function confirm(page, name) {
  const yes = page.getByRole("dialog").getByRole("button", { name, exact: true });
  await expect(yes).toHaveAttribute("aria-disabled", "false");
  await yes.click();
}

test("a GM opens a tournament, members enter in a tap, and one page leads them to the champion", async ({
  visit,
  server,
}) => {
  const gm = await server.gm("Morgan");
  const [ann, ...others] = await Promise.all(
    ["Ann", "Ben [b]", "Cy", "Dee", "Eve", "Fay"].map((name) => server.player(name)),
  );
  const desk = await visit("/gm", { player: gm });
  await link(desk, "Tournaments").click();
  await desk.getByLabel("The tournament's name").fill("Winter Cup");
  await desk.getByLabel("Rounds, with the final").selectOption("2");
  await desk.getByLabel("Clock").selectOption("60");
  await expect(desk.getByText("Players have 5 minutes to take each seat")).toBeVisible();
  await button(desk, "Open the tournament").click();
  await expect(desk.getByText("You can start it once three have entered")).toBeVisible();
  const path = new URL(desk.url()).pathname;

  const page = await visit("/online", { player: ann, ...PHONE });
  await link(page, "Winter Cup").click();
  await button(page, "Enter the tournament").click();
  await expect(page.getByText("You have entered")).toBeVisible();
  for (const player of others) await server.post(`${path}/entries`, {}, player);
  await expect(desk.getByText("6 entrants")).toBeVisible();
  await button(desk, "Start the tournament").click();
  await confirm(desk, "Start it");

  for (const round of [0, 1]) {
    await expect(page.getByText("Take your seat by")).toBeVisible();
    await link(page, "Go to your table").click();
    await button(page, "Take a seat").click();
    await expect(page.getByText("Waiting for 2 more players")).toBeVisible();
    await expect(button(page, "Leave the table").or(button(page, "Free this seat"))).toHaveCount(0);
    for (const { id, players } of (await server.get(path)).rounds[round].tables) {
      const rest = others.filter((player) => players.includes(player.id));
      for (const player of rest) await server.post(`/tables/${id}/seats`, { salt: "a" }, player);
      for (const player of rest.slice(0, 2)) await server.post(`/tables/${id}/resignation`, {}, player);
    }
    await expect(headline(page)).toHaveText("Ann wins this tournament game!");
    await expect(page.locator('[data-standing="champion"] .seat-flag')).toHaveText("Winner");
    await expect(page.getByText("is the champion")).toHaveCount(0);
    await expect(button(page, "Back to the tournament")).toHaveAttribute("aria-disabled", "false");
    await button(page, "Back to the tournament").click();
  }
  for (const each of [page, desk]) await expect(each.getByRole("heading", { name: "Champion: Ann" })).toBeVisible();
  await expect(page.getByRole("row").nth(1)).toContainText(/Ann.*6/);
  const post = await copied(page, "Copy as BBCode");
  expect(post).toMatch(/^\[b\]Winter Cup\[\/b\]\n.*\nChampion: Ann\nStandings\n1\. Ann: 2 won of 2, .*6 points\n/);
  expect(post).not.toContain("Ben [b]");
});

test("a member goes on holiday, and the others see when they are back", async ({ visit, server }) => {
  const players = [await server.player("Ann"), ...(await server.players(2))];
  const { id } = await server.seated({ game: "darkhound-jack", friendly: true, clock: 86_400 }, players);
  const other = await visit(`/tables/${id}`, { player: players[1], ...SMALL });
  await expect(other.getByRole("timer")).toBeVisible();
  const page = await visit("/online", { player: players[0], timezoneId: "Pacific/Auckland" });
  await link(page, "Holiday").click();
  const day = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  await page.getByLabel("My last day away").fill(day(70));
  await button(page, "Start my holiday now").click();
  await expect(page.getByRole("alert")).toContainText("your allowance has room for");
  await page.getByLabel("My last day away").fill(day(5));
  await button(page, "Start my holiday now").click();
  const shown = new Date(day(5)).toLocaleDateString("en-US", { dateStyle: "medium", timeZone: "UTC" });
  await expect(page.getByText(`You are away until ${shown}`)).toBeVisible();
  await expect(other.getByText(`Ann is away until ${shown}, so their clock waits.`)).toBeVisible();
  await expectToFit(other);
  await button(page, "I am back").click();
  await expect(other.getByRole("timer")).toContainText("24h");
  await expect(page.getByText("Days left this year: 30 of 30")).toBeVisible();
});

test("a final says who it is waiting for to come back from holiday", async ({ visit, server }) => {
  const [gm, ann, ben, cy] = [await server.gm(), await server.player("Ann"), ...(await server.players(2))];
  const { id } = await server.post("/tournaments", { name: "Cup", rounds: 1, clock: 86_400 }, gm);
  for (const player of [ann, ben, cy]) await server.post(`/tournaments/${id}/entries`, {}, player);
  await server.post("/me/holiday", { until: new Date(Date.now() + 5 * 86_400_000).toISOString() }, ann);
  await server.post(`/tournaments/${id}/start`, {}, gm);
  const page = await visit("/online", { player: ben });
  await expect(page.getByText("Ann is away until").first()).toBeVisible();
  await page.goto(`/tournaments/${id}`);
  await expect(page.getByText("The final waits for a holiday")).toBeVisible();
});

test("a round that waits for a holiday shows whose it is", async ({ visit, server }) => {
  const [gm, ...players] = [await server.gm(), await server.player("Ann"), ...(await server.players(2))];
  const { id } = await server.post("/tournaments", { name: "Cup", rounds: 3, clock: 86_400 }, gm);
  for (const player of players) await server.post(`/tournaments/${id}/entries`, {}, player);
  const [{ tables }] = (await server.post(`/tournaments/${id}/start`, {}, gm)).rounds;
  for (const player of players) await server.post(`/tables/${tables[0].id}/seats`, { salt: "a" }, player);
  await server.post("/me/holiday", { until: new Date(Date.now() + 5 * 86_400_000).toISOString() }, players[0]);
  await server.playOut(await server.get(`/tables/${tables[0].id}`), players);
  const page = await visit(`/tournaments/${id}`, { player: players[1] });
  await expect(page.getByText("the next round waits")).toBeVisible();
  await expect(page.getByRole("rowheader", { name: "Away until" })).toContainText("Ann");
  await server.post("/me/holiday/end", {}, players[0]);
  await expect(page.getByRole("link", { name: "Go to your table" })).toBeVisible();
  await expect(page.getByText("Away until")).toHaveCount(0);
});

test("a member comes by the one link, and has their name and level once a GM confirms", async ({ visit, server }) => {
  const { gm, importRows } = await communityOn(server);
  await server.post("/gm/site", { kind: "community", invitationOnly: true, name: "The Kennel" }, gm);
  await importRows("Ann,4\nBen,0");
  const desk = await visit("/gm/members", { player: gm });
  await desk.getByLabel("For how many people").fill("٤٠");
  await button(desk, "Make the link").click();
  const address = await desk.getByLabel("The link. It is shown only now").inputValue();
  await expect(desk.getByText("for 40 more people")).toBeVisible();

  const page = await visit(address, PHONE);
  const pick = async (name) => {
    await page.getByLabel("Which member are you?").selectOption({ label: name });
    await button(page, "Ask to join").click();
    return page.locator(".check-code").innerText();
  };
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(otherTab.getByLabel("Which member are you?")).toBeVisible();
  await expect(otherTab.locator(".check-code")).toHaveText(await pick("Ben"));
  await otherTab.close();
  await page.goto("/welcome");
  await button(page, "That is not my name").click();
  await confirm(page, "Take my request back");
  const number = await pick("Ann");
  await expect(link(desk, "GM's desk")).toContainText("1");
  await link(desk, "GM's desk").click();
  await expect(desk.getByText(`Ann, with the number ${number}`)).toBeVisible();
  await page.goto("/");
  await link(page, "See whether a GM has confirmed it").click();
  await expect(page.getByText("Waiting for a GM")).toBeVisible();
  await button(desk, "Confirm").click();
  await expect(desk.getByRole("dialog")).toContainText(number);
  await confirm(desk, "Confirm");
  await button(page, "Sign in").click();
  await expect(page.getByText("Playing as Ann")).toBeVisible();
  await expect(page.getByText("You have asked to join")).toHaveCount(0);
  await link(page, "Ann").click();
  await expect(page.getByText("Level 4")).toBeVisible();
});

test("a request to join is mentioned no more once its member has come in by an invitation", async ({
  visit,
  server,
}) => {
  const { gm, importRows } = await communityOn(server);
  const members = await importRows("Ann,4");
  const { link: address } = await server.post("/gm/join-link", { days: 7, places: 5 }, gm);
  const page = await visit(`/welcome${new URL(address).hash}`);
  await page.getByLabel("Which member are you?").selectOption({ label: "Ann" });
  await button(page, "Ask to join").click();
  await expect(page.locator(".check-code")).toBeVisible();
  await page.goto(members[0].link.replace(/^http:\/\/[^/]+/, ""));
  await button(page, "Sign in").click();
  await expect(page.getByText("Playing as Ann")).toBeVisible();
  await expect(page.getByText("You have asked to join")).toHaveCount(0);
});

test("a member asks to hear of tables that want a player", async ({ visit, server }) => {
  const ann = await server.player("Ann");
  const page = await visit("/online", { player: ann, ...uninstalled(server) });
  const wish = page.getByLabel("Tell me when a table wants one more player");
  await wish.check();
  await expect.poll(async () => (await server.get("/me/availability", ann)).seeking).toBe(true);
  await page.reload();
  await expect(wish).toBeChecked();
});

test("a substitute gets no hand of another's, and the replaced, the out and the waiting are told", async ({
  visit,
  server,
}) => {
  const { gm, jack, moderate } = await communityOn(server);
  const [ann, ben, cy, dee] = await Promise.all(["Ann", "Ben", "Cy", "Dee"].map((name) => server.player(name)));
  const { id } = await jack([ann, ben, cy]);
  const path = `/tables/${id}`;
  const rule = (act, more) => server.post(`${path}/interventions`, { act, reason: "Away.", ...more }, gm);
  await rule("substitute", { seat: 0, player: dee.id });
  const board = await visit(path, { player: dee });
  await expect(board.locator("h1")).toContainText("Round 2");
  await expect(seat(board, 0)).toContainText("21 to go");

  const replaced = await visit("/online", { player: ann });
  await expect(replaced.getByText("A GM gave your seat to a substitute.")).toBeVisible();
  await button(replaced, "Dismiss").click();
  await expect(replaced.getByText("A GM gave your seat")).toHaveCount(0);

  await rule("void", { round: 1 });
  await Promise.all([replaced.waitForResponse(/me\/tables/), replaced.reload()]);
  await expect(replaced.locator(".tables li")).toHaveCount(1);
  await expect(replaced.getByText("A GM gave your seat")).toHaveCount(0);

  await rule("forfeit", { seat: 2 });
  const table = await server.move(await server.get(path), [ben, dee], "roll");
  await expect(message(await visit(path, { player: cy }))).toContainText("Away.");
  const { name } = table.seats[table.toMove];
  await moderate("suspend", table.seats[table.toMove]);
  await expect(message(await visit(path))).toContainText(`${name} is suspended, and cannot play.`);
  await moderate("reinstate", table.seats[table.toMove]);
  await expect(message(board)).not.toContainText("suspended");
});

test("a GM who plays is told why they cannot step in, at the table and beside its call", async ({ visit, server }) => {
  const [gm, ann] = [await server.gm("Morgan"), await server.player("Ann")];
  const { id } = await server.seated({ game: "target-100" }, [gm, ann]);
  await server.post(`/tables/${id}/calls`, { message: "Help." }, ann);
  const page = await visit("/gm", { player: gm });
  await expect(page.getByText("Ask another GM.")).toBeVisible();
  await link(page, "Go to the table").click();
  await button(page, "Menu").click();
  await expect(page.getByText("Ask another GM.")).toBeVisible();
});

test("a player who saw a game end is told when it is reopened and her seat given away", async ({ visit, server }) => {
  const { gm, jack, finish } = await communityOn(server);
  const [dee, ...players] = await server.players(4);
  const { id, round } = await finish(await jack(players), players);
  const page = await visit(`/tables/${id}`, { player: players[0] });
  await page.waitForFunction(() => JSON.stringify(localStorage).includes("closingRead"));
  await page.goto("/rules/target-100");
  for (const act of [
    { act: "void", round },
    { act: "substitute", seat: 0, player: dee.id },
  ])
    await server.post(`/tables/${id}/interventions`, { ...act, reason: "So." }, gm);
  await page.goto("/online");
  await expect(page.getByText("A GM gave your seat to a substitute.")).toBeVisible();
});

test("a game that a void reopened waits in My games again, once it has its new result", async ({ visit, server }) => {
  const gm = await server.gm();
  const players = await server.players(2);
  const { id, round } = await server.playOut(
    await server.seated({ game: "target-100", clock: 86_400 }, players),
    players,
  );
  const page = await visit("/online", { player: players[0] });
  await button(page, "Dismiss").click();
  await expect(button(page, "Dismiss")).toHaveCount(0);
  await page.goto("/rules/target-100");
  await server.playOut(
    await server.post(`/tables/${id}/interventions`, { act: "void", round, reason: "So." }, gm),
    players,
  );
  await page.goto("/online");
  await expect(button(page, "Dismiss")).toBeVisible();
});

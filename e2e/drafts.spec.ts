import { communityOn } from "../test/support/community.ts";
import { button, comeBack, link } from "./support/board.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";

test("half a line of talk outlasts the start of the game, another app and a reload", async ({ visit, server }) => {
  const [ann, ...others] = await server.players(3);
  const { id, seq } = await server.seated({ game: "darkhound-jack", friendly: true }, [ann]);
  const page = await visit(`/tables/${id}`, { ...PHONE, player: ann });
  const line = page.getByLabel("Table talk");
  await server.post(`/tables/${id}/talk`, { text: "Soon." }, await server.gm());
  await expect(page.getByText("Soon.")).toBeVisible();
  await line.fill("good");
  for (const player of others) await server.post(`/tables/${id}/seats`, { salt: player.id }, player);
  await expect(page.getByRole("dialog").getByLabel("Table talk")).toBeFocused();
  await expect(page.getByText("Since you last looked")).toHaveCount(0);
  await page.keyboard.type(" luck ");
  await comeBack(page);
  await page.keyboard.type("all");
  await expect(line).toHaveValue("good luck all");
  expect((await server.get(`/tables/${id}`)).seq).toBe(seq + 2);

  await page.reload();
  await button(page, "Talk").click();
  await expect(line).toHaveValue("good luck all");
  let answer = () => {};
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route(/talk$/, (route) => answered.then(() => route.fallback()));
  await button(page, "Say it").click();
  await page.keyboard.press("Escape");
  await button(page, "Talk").press("Enter");
  answer();
  await expect(line).toHaveValue("");
  await page.reload();
  await button(page, "Talk").click();
  await expect(line).toHaveValue("");
});

test("a new table's form and a GM's reason outlast a reload, each in its own place", async ({ visit, server }) => {
  const page = await visit("/online");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("List it").check();
  await page.getByText("More options").click();
  await page.getByLabel("Clock").selectOption("86400");
  await button(page, "Coins").click();
  await page.getByLabel("Target", { exact: true }).fill("5o");
  await page.reload();
  await expect(page.getByLabel("Target", { exact: true })).toHaveValue("5o");
  await page.getByLabel("Target", { exact: true }).fill("50");
  await page.reload();
  await expect(page.getByLabel("Clock")).toBeVisible();
  await button(page, "Make a table").click();
  await page.waitForURL(/tables/);
  expect(await server.get(new URL(page.url()).pathname)).toMatchObject({
    rules: { target: 50, multipliers: [1, 5, 10] },
    clock: 86_400,
    unlisted: false,
    seats: [{ name: "Ann" }],
  });

  const { gm } = await communityOn(server);
  for (let made = 0; made < 2; made++) await server.seated({ game: "darkhound-jack" }, await server.players(3));
  const desk = await visit("/gm", { player: gm });
  await button(desk, "Decline").first().click();
  await desk.getByLabel("Reason").fill("Two of these are");
  await desk.reload();
  await button(desk, "Decline").last().click();
  await expect(desk.getByLabel("Reason")).toHaveValue("");
  await desk.keyboard.press("Escape");
  await button(desk, "Decline").first().click();
  await expect(desk.getByLabel("Reason")).toHaveValue("Two of these are");
});

test("a newcomer's table comes back for its game, after a refusal and another page", async ({ visit, server }) => {
  await server.player("Bob");
  const page = await visit("/online?game=darkhound-jack");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByText("More options").click();
  await page.getByLabel("Guest 1").fill("Bob");
  await page.getByLabel("Guest 2").fill("Cyy");
  await button(page, "Make a table").click();
  await expect(page.getByRole("alert")).toContainText("Nobody here is called");
  await page.goto("/online");
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("darkhound-jack");
  for (const game of ["target-100", "darkhound-jack"])
    await page.getByLabel("Game", { exact: true }).selectOption(game);
  await expect(page.getByLabel("Guest 2")).toHaveValue("Cyy");

  // A link that names a game outranks the draft, rules and all.
  await page.goto("/online?multipliers=1,5,10");
  await expect(button(page, "Coins")).toHaveAttribute("aria-pressed", "true");
  await page.goto("/classroom");
  await page.getByRole("main").getByRole("link", { name: "Play online" }).click();
  await expect(button(page, "Coins")).toHaveAttribute("aria-pressed", "false");
});

test("the roller keeps its label, and reads advantage in it", async ({ visit, server }) => {
  const page = await visit("/roller", { player: await server.player() });
  await page.getByLabel("Dice", { exact: true }).fill("1d20+5");
  await page.getByLabel("Label").fill("stealth adv");
  await page.reload();
  await button(page, "Roll").click();
  await expect
    .poll(async () => (await server.get("/rolls")).rolls)
    .toMatchObject([{ dice: "2d20kh1+5", label: "stealth adv" }]);
});

deviceTest("the explorer keeps each game's moves through a visit to the chart", async ({ visit }) => {
  const page = await visit("/explore/target-100");
  const moves = page.getByLabel("Moves");
  await moves.fill("4x10 3x1 5x");
  await link(page, "Strategy chart").click();
  await page.getByRole("main").getByRole("link", { name: "Explorer" }).press("Enter");
  await expect(moves).toHaveValue("4x10 3x1 5x");
  await link(page, "The same for Darkhound Jack").click();
  await expect(moves).toHaveValue("");
  await link(page, "The same for Target 100").press("Enter");
  await expect(moves).toHaveValue("4x10 3x1 5x");
});

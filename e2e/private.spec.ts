import { communityOn } from "../test/support/community.ts";
import { button, link, press } from "./support/board.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";

async function made(page, server) {
  await button(page, "Make a table").click();
  await page.waitForURL(/tables/);
  return server.get(new URL(page.url()).pathname);
}

test("a name alone makes a private table, and a link can ask for a listed one", async ({ visit, server }) => {
  await server.post("/gm/site", { kind: "community" }, await server.gm());
  const page = await visit("/online", PHONE);
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("darkhound-jack");
  await page.getByLabel("Your name").fill("Ann");
  expect(await made(page, server)).toMatchObject({ unlisted: true, friendly: true });

  await page.goto("/online?listed=1&game=target-100");
  await page.getByLabel("Game", { exact: true }).selectOption("darkhound-jack");
  expect(await made(page, server)).toMatchObject({ unlisted: false, friendly: false });
});

test("a school's tables lead to no stranger, and ask for nothing that a school lacks", async ({ visit, server }) => {
  await server.post("/gm/site", { kind: "school" }, await server.gm());
  const [ann, ...others] = await server.players(3);
  const asked = [];
  const page = await visit("/rules/target-100", { player: ann });
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("/online?game=darkhound-jack&listed=1&invite=Bob");
  await expect(page.getByLabel("Clock")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/List it|levels|by name|Join a table|Leaderboard/);
  const { id } = await made(page, server);
  for (const player of others) await server.post(`/tables/${id}/seats`, { salt: "a" }, player);
  await press(page, "Roll Die");
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).not.toContainText(/Profiles|Title/);
  await link(page, "This table's rolls").click();
  await expect(page.locator(".rolls .face")).toHaveCount(1);
  await expect(link(page, "All the archives")).toHaveCount(0);
  expect(asked.filter((url) => /api\/lobby|\/talk|api\/players/.test(url))).toEqual([]);
});

test("a GM removes spam from the member list, and those at its tables are told", async ({ visit, server }) => {
  const { gm } = await communityOn(server);
  const [spammer, ann] = [await server.player("Spammer"), await server.player("Ann")];
  const pages = [];
  for (const players of [
    [spammer, ann],
    [ann, spammer],
  ])
    pages.push(
      await visit(`/tables/${(await server.seated({ game: "darkhound-jack" }, players)).id}`, { player: ann }),
    );
  const desk = await visit("/gm/members", { player: gm });
  const row = desk.getByRole("listitem").filter({ hasText: "Spammer" });
  await button(row, "Remove spam").click();
  await desk.getByLabel("Reason").fill("Adverts.");
  await button(desk, "Confirm").click();
  await expect(row).toContainText("Suspended");
  await expect(pages[0].getByRole("main")).toContainText(/whoever made it has been suspended.*Adverts/);
  await expect(pages[1].getByRole("main")).toContainText("their seat is free again");
});

import { range } from "../src/core/lists.ts";
import { addTalk } from "../src/store/talk.ts";
import { communityOn } from "../test/support/community.ts";
import { button } from "./support/board.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";
import { follow } from "./support/tour.ts";

test("long talk keeps its title, and shows earlier lines when asked", async ({ visit, server }) => {
  const [ann, ...others] = await server.players(3);
  const { id, seq } = await server.seated({ game: "darkhound-jack", friendly: true }, [ann]);
  await server.post(`/tables/${id}/title`, { text: "The long night" }, ann);
  await server.store.write(async (db) => {
    for (const line of range(110))
      await addTalk(db, { table_id: id, player_id: ann.id, seq, at: Date.now(), kind: "line", text: `Line ${line}.` });
  });
  const page = await visit(`/tables/${id}`, { ...PHONE, player: ann });
  const lines = page.locator(".said");
  await expect(lines).toHaveCount(50);
  await expect(page.getByText("The long night")).toBeVisible();
  await button(page, "Show earlier talk").click();
  await expect(lines).toHaveCount(100);
  await server.post(`/tables/${id}/talk`, { text: "One more." }, ann);
  await expect(lines).toHaveCount(101);
  await expect(lines.first()).toContainText("Line 10.");

  for (const player of others) await server.post(`/tables/${id}/seats`, { salt: player.id }, player);
  await button(page, "Talk").click();
  await button(page, "Show earlier talk").click();
  await expect(lines).toHaveCount(112);
  await expect(lines.nth(1)).toContainText("Line 0.");
  await expect(button(page, "Show earlier talk")).toHaveCount(0);
  await expect(page.locator("ol:focus")).toHaveCount(1);
  await expect(page.getByText("Line 10.")).toBeInViewport();
  await server.post(`/tables/${id}/talk`, { text: "Still here." }, others[0]);
  await expect(lines).toHaveCount(113);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await expect(page.getByText("Line 10.")).toBeInViewport();
});

test("the talk under a flood comes back when the spam is removed", async ({ visit, server }) => {
  const { moderate } = await communityOn(server);
  const players = await server.players(3);
  const { id, seq } = await server.seated({ game: "darkhound-jack", friendly: true }, players);
  await server.post(`/tables/${id}/talk`, { text: "Good luck." }, players[0]);
  await server.store.write(async (db) => {
    for (const _ of range(60))
      await addTalk(db, { table_id: id, player_id: players[1].id, seq, at: Date.now(), kind: "line", text: "Pills" });
  });
  const page = await visit(`/tables/${id}`, { player: players[0] });
  await expect(page.locator(".said")).toHaveCount(50);
  await moderate("purge", players[1]);
  await expect(page.locator(".said")).toHaveText([/Good luck/]);
});

test("a story opens at what is new, and then follows the game", async ({ visit, server }) => {
  const players = await server.players(3);
  const { id, seq } = await server.seated({ game: "darkhound-jack", friendly: true, clock: 86_400 }, players);
  const say = (text) => server.post(`/tables/${id}/talk`, { text }, players[1]);
  await say("Before.");
  const page = await visit(`/tables/${id}`, { player: players[0] });
  await expect(page.getByText("Before.")).toBeVisible();
  await follow(page, "/privacy");
  await server.store.write(async (db) => {
    for (const line of range(40))
      await addTalk(db, {
        table_id: id,
        player_id: players[1].id,
        seq,
        at: Date.now(),
        kind: "line",
        text: `${line}.`,
      });
  });
  await page.goto(`/tables/${id}`);
  await expect(page.locator(".said")).toHaveCount(41);
  await expect(page.getByText("Since you last looked")).toBeInViewport();
  await say("Are you there?");
  await expect(page.locator(".said").getByText("Are you there?")).toBeInViewport();
});

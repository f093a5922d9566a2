import { range } from "../src/core/lists.ts";
import { addTalk } from "../src/store/talk.ts";
import { button } from "./support/board.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";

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
});

import { PAGES } from "../../src/api/pages.ts";
import { brink } from "../../test/support/process.ts";
import { button, press } from "./board.ts";
import { expect } from "./fixtures.ts";

export const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff Jnr";
export const RIGHT_TO_LEFT = "مريم الزهراء";

/** As a link in the app would, which is far quicker than a load. */
export function follow(page, path) {
  return page.evaluate(async (href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
    await new Promise(requestAnimationFrame);
  }, path);
}

/** Fills a server with something for every page to show. */
export async function furnish(server) {
  const gm = JSON.parse(brink(["gm", "Morgan", "--json", "--data", server.data]).stdout);
  const players = [await server.player(LONG_NAME), await server.player(RIGHT_TO_LEFT), gm];
  const waiting = await server.seated({ game: "darkhound-jack" }, players);
  const { id } = await server.moves(
    await server.seated({ game: "target-100", clock: 86_400 }, players.slice(1)),
    players,
    "roll x10 roll",
  );
  await server.post(`/tables/${id}/calls`, { message: "Help." }, players[1]);
  await server.post("/rolls", { dice: "4d6kh3", salt: "a", label: LONG_NAME }, players[0]);
  await server.post(`/players/${players[0].id}/moderation`, { act: "adjust-level", change: 2, reason: "Owed." }, gm);
  const moves = `?p1=${LONG_NAME}&p2=${RIGHT_TO_LEFT}&moves=40 5 6 50 4 2`;
  const special = {
    play: ["/play/target-100", "/play/darkhound-jack"],
    rules: ["/rules/target-100", "/rules/darkhound-jack"],
    review: [`/review/target-100${moves}`],
    explore: [`/explore/target-100${moves}`],
    table: [`/tables/${id}`, `/tables/${waiting.id}`],
    rollerRoll: [`/players/${players[0].id}/rolls/1`],
    profile: [`/players/${players[0].id}`],
    classroom: [],
    pupil: [],
  };
  const paths = Object.entries(PAGES).flatMap(
    ([name, path]) => special[name] ?? path.replace(":id", id).replace(":number", "1").replace(":game", "target-100"),
  );
  return { gm, players, paths };
}

/** Shows `look` each of these pages once it has loaded, and then a lesson. `say` gives a label in the page's language. */
export async function tour(page, paths, { look, open, say = String, base = "" }) {
  const stillLoading = ["Loading…", "Working out perfect play…", "Joining…"].map(say).join("|");
  async function lookAt(shown) {
    await shown.locator("h1").waitFor();
    await expect(shown.locator(".waiting").filter({ hasText: new RegExp(stillLoading) })).toHaveCount(0);
    await look(shown);
  }
  await lookAt(page);
  for (const path of paths) {
    await follow(page, base + path);
    await lookAt(page);
  }

  await follow(page, `${base}/classroom?rolls=2`);
  await button(page, say("Start a class")).click();
  await page.waitForURL(/class\//);
  const pupil = await open(page.url().replace("/class/", "/join/"));
  await expect(page.locator(".roll-call bdi")).toHaveCount(1);
  await press(page, say("Roll Die"));
  await press(pupil, say("Add As Is"));
  await lookAt(pupil);
  for (const steps of [[], ["Show the choices"], ["Roll Die", "Show the choices"]]) {
    await press(page, ...steps.map(say));
    await lookAt(page);
  }
  await lookAt(pupil);
  await button(page, say("Menu")).click();
  await lookAt(page);
}

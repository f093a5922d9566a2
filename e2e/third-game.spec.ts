// Adds Pig to a copy of the source as CONTRIBUTING.md says, builds that, and uses it.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ENV, ServerProcess } from "../test/support/process.ts";
import { button, link, press, savedMoves, seat, withDice } from "./support/board.ts";
import { test as base, expect } from "./support/fixtures.ts";

const SOURCES = ["src", "scripts", "test/support/pig", "package.json", "tsconfig.json", "vite.config.ts"];

/** All that the product is told of it: one entry in each of these lists. */
const ENTRIES = [
  ["src/games/registry.ts", "REGISTERED", "pig", "game.ts"],
  ["src/analysis/experts.ts", "MAKERS", "pigExpert", "expert.ts"],
  ["src/web/skins/skins.ts", "SKINS", "pigSkin", "skin.tsx"],
];

/** Without the service worker and the compressed copies, which are most of a build and know of no game. */
const QUICK_CONFIG = `
import { catalogues } from "./scripts/catalogue.ts";
import { listPreloads } from "./scripts/preloads.ts";
import config from "./vite.config.ts";
export default (env) => ({ ...config(env), plugins: [catalogues(false), listPreloads] });`;

function buildWithPig(root) {
  for (const path of SOURCES) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  for (const [list, name, entry, file] of ENTRIES) {
    const from = `${"../".repeat(list.split("/").length - 1)}test/support/pig/${file}`;
    const listed = readFileSync(list, "utf8").replace(
      new RegExp(`(const ${name}\\b.*? = \\{.*?),?\\s*\\};`, "s"),
      `$1, pig: ${entry} };`,
    );
    writeFileSync(join(root, list), `import { ${entry} } from "${from}";\n${listed}`);
  }
  writeFileSync(join(root, "quick.config.ts"), QUICK_CONFIG);
  const run = (...args) => execFileSync(process.execPath, args, { cwd: root, env: ENV });
  run("node_modules/vite/bin/vite.js", "build", "--config", "quick.config.ts", "--logLevel", "error");
  run("scripts/bundle-command.js", "src/cli/main.ts", "dist/cli");
  return join(root, "dist/cli/main.js");
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "brink-"));
    const server = await new ServerProcess(["--data", join(root, "data")], buildWithPig(root)).start();
    await use(server);
    await server.stop();
    rmSync(root, { recursive: true });
  },
});

test("a third game's house rule reaches the form, links, saves, tables, records and flags", async ({
  visit,
  server,
}) => {
  const tries = (page) => page.getByLabel("Rolls a turn");
  const total = (page, index) => seat(page, index).locator(".total");

  await test.step("on one device", async () => {
    const page = await visit("/play/pig", { prepare: withDice([4]) });
    await button(page, "Menu").click();
    await link(page, "House rules").click();
    await expect(tries(page)).toHaveValue("3");
    await tries(page).fill("9");
    await expect(page.getByRole("alert")).toHaveText("A turn has from 1 to 4 rolls.");
    await tries(page).fill("2");
    await link(page, "Play Pig").click();
    await expect(page).toHaveURL(/\/play\/pig\?tries=2$/);
    // The second roll ends the turn, so the third is the next player's.
    await press(page, "Roll Die", "Roll Die", "Roll Die");
    await expect(total(page, 1)).toHaveText("4");
    await page.reload();
    await expect(total(page, 0)).toHaveText("8");
    await expect(total(page, 1)).toHaveText("4");
    expect(await savedMoves(page, "pig:2")).toBe("4 4 4");

    await page.goto("/play/pig");
    await expect(total(page, 0)).toHaveText("0");
    await press(page, "Roll Die", "Roll Die", "Roll Die");
    for (const _ of [1, 2, 3]) await press(page, "Roll Die", "Bank");
    await expect(page.getByText("New badge for Player 1: Plump pig")).toBeVisible();
    await page.goto("/progress");
    await expect(page.locator('[data-earned="true"]', { hasText: "Bank 8 or more." })).toBeVisible();
    await expect(page.getByRole("row", { name: "Fullest bank 12" })).toBeVisible();
  });

  await test.step("online", async () => {
    const players = await server.players(4);
    const page = await visit("/online?game=pig&tries=2", { player: players[0] });
    await expect(tries(page)).toHaveValue("2");
    await tries(page).fill("1");
    await button(page, "Make a table").click();
    await expect(page.getByText("Rolls a turn: 1")).toBeVisible();
    const id = page.url().split("/").at(-1);
    for (const player of players.slice(1)) await server.post(`/tables/${id}/seats`, { salt: "a" }, player);
    const end = await server.playOut(await server.get(`/tables/${id}`), players);
    expect(end).toMatchObject({
      status: "finished",
      rules: { tries: 1 },
      moves: expect.stringMatching(/^\d( \d){3}$/),
    });
    const record = JSON.stringify(await server.get(`/tables/${id}/record`));
    await page.goto("/verify");
    await page.getByLabel("Or paste one").fill(record);
    await expect(page.getByText(/Pig, 4 rolls/)).toBeVisible();
  });

  await test.step("by the API and a flag", async () => {
    const player = await server.player("Wilbur");
    const refusal = async (wanted) => (await server.request("POST", "/api/tables", wanted, player)).body.detail;
    expect(await refusal({ game: "pig", rules: { tries: [2] } })).toContain("rules/tries");
    expect(await refusal({ game: "pig", rules: { target: 99 } })).toBe('Pig has no house rule called "target".');
    expect(await refusal({ game: "target-100", rules: { tries: 2 } })).toContain('no house rule called "tries"');
    const odds = execFileSync(process.execPath, [server.bin, "odds", "pig", "4 4", "--tries", "2", "--json"], {
      env: ENV,
    });
    expect(JSON.parse(odds).toMove).toBe(1);
  });
});

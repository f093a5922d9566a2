import { readFileSync } from "node:fs";
import { afterAll, describe, expect, it, vi } from "vitest";
import { darkhoundJack } from "../src/games/darkhound-jack/referee.ts";
import { handOverClasses, migrateStorage } from "../src/web/ui/storage-migration.ts";

const frozen = (file) => JSON.parse(readFileSync(`test/fixtures/${file}.json`, "utf8")).localStorage;
/** Local storage as 0.2.0's `bankLevels` left it, with Darkhound levels in the totals and in two saved games. */
const SECOND_LEVELS = "../vectors/release-2-levels";
const GAME = "game:darkhound-jack";
const NAMES = ["Ann", "Bob", "İpek", "O'Neil"];

/** Starts the app's storage in a browser that has room for so many more writes. */
async function start(stored, room = Number.POSITIVE_INFINITY) {
  vi.resetModules();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored[key] ?? null,
    setItem(key, value) {
      if (room-- <= 0) throw new DOMException("Full", "QuotaExceededError");
      stored[key] = value;
    },
  });
  const { bankLevels } = await import("../src/web/features/local/levels.ts");
  const { memoryOf } = await import("../src/web/features/online/memory.ts");
  return { memoryOf, levels: (key = GAME) => NAMES.map(bankLevels(darkhoundJack, key, () => false)) };
}
afterAll(() => vi.unstubAllGlobals());

const over = (stored) => ({
  recall: (key) => stored[`brink:${key}`] && JSON.parse(stored[`brink:${key}`]),
  remember: (key, value) => Boolean(Object.assign(stored, { [`brink:${key}`]: JSON.stringify(value) })),
});

describe.each([
  ["release-1/browser", [0, 0, 2, 1]],
  ["release-2/browser", [0, 0, 0, 0]],
  [SECOND_LEVELS, [3, 0, 2, 0]],
])("%s", (file, levels) => {
  it("keeps every level, and touches nothing that has today's shape", async () => {
    const stored = frozen(file);
    const app = await start(stored);
    expect([app.levels(), app.levels(`${GAME}:computer`)]).toEqual([levels, levels]);
    const { "brink:tables": _, ...others } = frozen(file);
    expect(stored).toMatchObject(file === "release-1/browser" ? others : frozen(file));
  });

  it.each([0, 1, 2])("loses nothing if only %i writes are made", async (room) => {
    const [whole, cut] = [frozen(file), frozen(file)];
    (await start(whole)).levels();
    expect((await start(cut, room)).levels()).toEqual(levels);
    expect((await start(cut)).levels()).toEqual(levels);
    expect(cut).toEqual(whole);
  });

  it("comes to the same if a second tab starts at any point of the first", () => {
    const alone = frozen(file);
    migrateStorage(over(alone));
    for (let point = 0, uses = 1; point < uses; point++) {
      const stored = frozen(file);
      uses = 0;
      const interrupted =
        (use) =>
        (...given) => {
          if (uses++ === point) migrateStorage(over(stored));
          return use(...given);
        };
      migrateStorage({ recall: interrupted(over(stored).recall), remember: interrupted(over(stored).remember) });
      expect(stored).toEqual(alone);
    }
  });
});

it("keeps a level that was earned before the version could be noted", async () => {
  const stored = frozen(SECOND_LEVELS);
  const app = await start(stored);
  for (const moves of ["", "10 1 1 11", ""]) {
    over(stored).remember(GAME, { version: 1, names: ["Bob"], moves });
    app.levels();
  }
  delete stored["brink:version"];
  expect((await start(stored)).levels()).toEqual([3, 1, 2, 0]);
});

it.each([
  ["0.1.0, which added its levels to the totals", { "brink:levels": '[["ann",2],["ipek",2]]' }],
  ["0.2.0, which was closed before it could", {}],
])("counts once the levels of a game replaced by %s", async (_, totals) => {
  const stored = { ...frozen(SECOND_LEVELS), ...totals };
  over(stored).remember(GAME, { version: 1, moves: "" });
  expect((await start(stored)).levels()).toEqual([3, 0, 2, 0]);
});

it("makes the last salt that 0.1.0 sent the player's own, and vouches for the others", async () => {
  const stored = frozen("release-1/browser");
  const tables = over(stored).recall("tables");
  const [[id, { sent, ...rest }]] = Object.entries(tables);
  const own = { bob: { salt: "newer", takenAt: 3 } };
  const retried = { own, sent: { ann: { salts: ["first", "last"] }, bob: { salts: ["older"] } } };
  over(stored).remember("tables", { ...tables, retried });
  const { memoryOf } = await start(stored);
  expect(memoryOf(id)).toEqual({ ...rest, own: { "4d26zx1vz8wq": { salt: sent["4d26zx1vz8wq"].salts[0] } } });
  expect(memoryOf("retried")).toEqual({ own: { ...own, ann: { salt: "last" } }, vouched: ["first"] });
});

it.each(["{", "null", "7", '"text"', '[null,[7,1],["ann"]]', '{"earned":[null,{"key":1}],"a":{"sent":{"b":4}}}'])(
  "starts with %s in place of each old value",
  async (text) => {
    const stored = { "brink:levels": text, "brink:levels:earned": text, "brink:tables": text };
    expect((await start(stored)).levels()).toEqual([0, 0, 0, 0]);
    expect(stored["brink:version"]).toBe("2");
  },
);

it("leaves alone what a later version has migrated", async () => {
  const stored = { ...frozen("release-1/browser"), "brink:version": "99" };
  await start(stored);
  expect(stored).toEqual({ ...frozen("release-1/browser"), "brink:version": "99" });
});

it("lists a class of 0.1.0 until the server has it under a key, or it has expired", async () => {
  const storage = over({});
  const classes = ["taken", "refused"].map((id) => ({ id, expiresAt: "9999-01-01" }));
  storage.remember("classes", [...classes, { id: "expired", expiresAt: "2000-01-01" }]);
  await handOverClasses(storage, (id) => (id === "taken" ? Promise.resolve() : Promise.reject()));
  expect(storage.recall("classes")).toEqual([classes[1]]);
});

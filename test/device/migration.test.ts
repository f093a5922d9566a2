import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, describe, expect, it, vi } from "vitest";
import { darkhoundJack } from "../../src/games/darkhound-jack/referee.ts";
import { target100 } from "../../src/games/target-100/referee.ts";
import { foldText } from "../../src/people/text.ts";
import { personOf } from "../../src/web/device/device.ts";
import { featsOf } from "../../src/web/device/feats.ts";
import { personCalled } from "../../src/web/device/people.ts";
import { readPersonFile } from "../../src/web/features/progress/person-file.ts";
import { handOverClasses } from "../../src/web/migrations/classes.ts";
import { migrateStorage } from "../../src/web/migrations/steps.ts";
import { VERSION } from "../../src/web/ui/storage.ts";
import { asFile, JACK, levelOf, namesAt, open, resultsOf } from "../support/device.ts";

const frozen = (file) => JSON.parse(readFileSync(`test/fixtures/${file}.json`, "utf8")).localStorage;
/** Local storage as 0.2.0 left it, with Darkhound levels in the totals and in two saved games. */
const SECOND_LEVELS = "../vectors/release-2-levels";
const GAME = "game:darkhound-jack";
const NAMES = ["Ann", "Bob", "İpek", "O'Neil"];

/** Starts the app's storage in a browser that has room for so many more writes. */
async function start(stored, room = Number.POSITIVE_INFINITY) {
  vi.resetModules();
  const methods = {
    getItem: (key) => stored[key] ?? null,
    removeItem: (key) => delete stored[key],
    setItem(key, value) {
      if (room-- <= 0) throw new DOMException("Full", "QuotaExceededError");
      stored[key] = value;
    },
  };
  vi.stubGlobal("localStorage", new Proxy(stored, { get: (_, name) => methods[name] }));
  (await import("../../src/web/app/upgrade.ts")).upgradeStorage();
  const device = (await import("../../src/web/device/device.ts")).device.value;
  const { memoryOf } = await import("../../src/web/features/online/memory.ts");
  return { device, memoryOf, levels: NAMES.map((name) => levelOf(personCalled(device, name))) };
}
afterAll(() => vi.unstubAllGlobals());

function over(stored) {
  let ids = 0;
  return {
    keys: () => Object.keys(stored).map((key) => key.replace("brink:", "")),
    recallText: (key) => stored[`brink:${key}`] ?? null,
    recall: (key) => stored[`brink:${key}`] && JSON.parse(stored[`brink:${key}`]),
    remember: (key, value) => Boolean(Object.assign(stored, { [`brink:${key}`]: JSON.stringify(value) })),
    forget: (key) => delete stored[`brink:${key}`],
    fold: foldText,
    newId: () => `id${ids++}`,
  };
}

function storedWith(values) {
  const stored = {};
  for (const [key, value] of Object.entries(values)) over(stored).remember(key, value);
  return stored;
}

const boardsOf = (device) =>
  device.saves.map((save) => [save.key, personOf(device, save.owner)?.name, ...namesAt(device, save)].join());

describe.each([
  ["release-1/browser", [0, 0, 2, 1]],
  ["release-2/browser", [0, 0, 0, 0]],
  [SECOND_LEVELS, [3, 0, 2, 0]],
])("%s", (file, levels) => {
  it("keeps every level and move, and touches nothing that is no person's", async () => {
    const stored = frozen(file);
    const app = await start(stored);
    expect(app.levels).toEqual(levels);
    const kept = app.device.saves.flatMap(({ moves, last }) => [moves, last?.moves]);
    for (const [key, text] of Object.entries(frozen(file))) {
      if (JSON.parse(text)?.moves) expect(kept).toContain(JSON.parse(text).moves);
      else if (!/:(levels|progress|preferences|tables)|:(seats|place)$/.test(key)) expect(stored[key]).toBe(text);
    }
    for (const person of app.device.people) expect(readPersonFile(asFile(app.device, person)).ok).toBe(true);
  });

  it.each([0, 1, 2, 3, 4])("loses nothing if only %i writes are made", async (room) => {
    const [whole, cut] = [frozen(file), frozen(file)];
    const { device } = await start(whole);
    expect((await start(cut, room)).levels).toEqual(levels);
    const again = await start(cut);
    expect([again.levels, boardsOf(again.device)]).toEqual([levels, boardsOf(device)]);
    expect(Object.keys(cut).sort()).toEqual(Object.keys(whole).sort());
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
      migrateStorage(Object.fromEntries(Object.entries(over(stored)).map(([name, use]) => [name, interrupted(use)])));
      expect(stored).toEqual(alone);
    }
  });
});

it("seats the first release's people, also two of one name", async () => {
  const { device } = await start(frozen("release-1/browser"));
  expect(boardsOf(device)).toEqual([
    "game:darkhound-jack,,İpek,O’Neil,Cy",
    "game:darkhound-jack:computer,Player 1,Player 1,bot-sensible,bot-sensible",
    "game:target-100,,Sam,Sam (2)",
    "game:target-100:100/1/1,10/1,2,3,4,5,6,,Player 1,Player 2",
    "game:target-100:computer,Player 1,Player 1,bot-perfect",
    "game:target-100:practice,Player 1,Player 1,bot-perfect",
  ]);
  expect(personOf(device, device.player)).toMatchObject({
    name: "Player 1",
    settings: { coach: true, hidePreviews: true },
  });
});

it("gives the second release's children their own, and counts their finished game no second time", async () => {
  const stored = frozen("release-2/browser");
  const { rivals, ...feats } = JSON.parse(stored["brink:progress"]).people[0].games["target-100"];
  const { device } = await start(stored);
  const [mia, max] = device.people;
  expect(featsOf(mia, "target-100")).toMatchObject(feats);
  expect(resultsOf(device, mia, target100())).toEqual(["Pip (bot) 1-0-0"]);
  expect([device.player, open(device, target100(), max).moves]).toEqual([mia.id, "5?"]);
  expect(open(device, target100(), mia).earned.map(([id]) => id)).toEqual([mia.id, mia.id, mia.id]);
});

it("sorts out what names as keys had mixed up", async () => {
  const save = (names, moves) => ({ version: 1, names, moves });
  const rivals = ["Leo", "Gone"].map((name) => ({ name, won: 1, lost: 0, tied: 0 }));
  const people = [
    { name: "Mia", games: { "target-100": { rivals } } },
    { name: "Leo", games: {} },
  ];
  const accounts = { "game:target-100": { moves: "", count: 0, seats: [["me"], ["perfect"]] } };
  const { device } = await start(
    storedWith({
      progress: { version: 1, player: "Mia", people, accounts },
      me: { id: "online", name: "leo" },
      "levels:2": {
        totals: [
          ["o’neil", 2],
          ["o'neil", 3],
        ],
      },
      "game:target-100": save(["Mia", "Leo"], "4?"),
      // Leo waits behind the bot of Mia's game, and two games have his name.
      "game:target-100:computer": save(["Mia", "Leo"], "1?"),
      "game:target-100:computer:2": save(["Leo", "Player 2"], "2?"),
      "game:target-100:computer:3": save(["Leo", "Player 2"], "3?"),
      "game:target-100:computer:place": "game:target-100:computer:3",
    }),
  );
  const [mia, leo, oneil] = device.people;
  expect([mia, leo].map(({ id }) => device.saves.flatMap(({ owner, moves }) => (owner === id ? moves : [])))).toEqual([
    ["1?"],
    ["3?", "2?"],
  ]);
  expect(boardsOf(device)).toContain("game:target-100,,Mia,bot-perfect");
  expect([device.first, levelOf(oneil)]).toEqual([leo.id, 5]);
  expect(resultsOf(device, mia, target100())).toEqual(["Leo 1-0-0", "Gone 1-0-0"]);
});

it("gives a guest the levels that were stored under their name in lower case", async () => {
  const { device } = await start(
    storedWith({ levels: [["player 2", 2]], [GAME]: { version: 1, names: ["Ann", "Bob"], moves: "" } }),
  );
  expect(device.people.filter(levelOf).map(({ name }) => name)).toEqual(["Player 2"]);
});

it("keeps what was earned before the version could be noted", async () => {
  const stored = frozen(SECOND_LEVELS);
  await start(stored);
  const people = stored["brink:people"].replace("Ann", "Bob");
  Object.assign(stored, frozen(SECOND_LEVELS), { "brink:people": people, "brink:version": "0" });
  await start(stored);
  expect(stored["brink:people"]).toBe(people);
});

it.each([
  ["0.1.0, which added its levels to the totals", { "brink:levels": '[["ann",2],["ipek",2]]' }],
  ["0.2.0, which was closed before it could", {}],
])("counts once the levels of a game replaced by %s", async (_, totals) => {
  const stored = { ...frozen(SECOND_LEVELS), ...totals };
  over(stored).remember(GAME, { version: 1, moves: "" });
  expect((await start(stored)).levels).toEqual([3, 0, 2, 0]);
});

it("opens with any one value of the second release's changed", () => {
  const whole = { ...frozen("release-2/browser"), [`brink:${GAME}`]: JSON.stringify({ version: 1, moves: JACK }) };
  const keys = Object.keys(whole).filter((key) => /game|progress|pref|:me/.test(key));
  fc.assert(
    fc.property(
      fc.constantFrom(...keys),
      fc.array(fc.nat(), { maxLength: 6 }),
      fc.jsonValue({ maxDepth: 1 }),
      (key, turns, odd) => {
        const changed = (value, [turn, ...rest]) => {
          const names = typeof value === "object" && value ? Object.keys(value) : [];
          const name = names[turn % names.length];
          return name === undefined ? odd : Object.assign(value, { [name]: changed(value[name], rest) });
        };
        const stored = { ...whole, [key]: JSON.stringify(changed(JSON.parse(whole[key]), turns)) };
        migrateStorage(over(stored));
        const device = over(stored).recall("people");
        for (const person of device.people)
          for (const game of [target100(), darkhoundJack])
            expect(open(device, game, person).seats).toHaveLength(game.seats);
      },
    ),
    { numRuns: 300 },
  );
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
    expect((await start(stored)).levels).toEqual([0, 0, 0, 0]);
    expect(stored["brink:version"]).toBe(`${VERSION}`);
  },
);

it("leaves alone what a later version has migrated", async () => {
  const stored = { ...frozen("release-1/browser"), "brink:version": "99" };
  migrateStorage(over(stored));
  expect(stored).toEqual({ ...frozen("release-1/browser"), "brink:version": "99" });
});

it("lists a class of 0.1.0 until the server has it under a key, or it has expired", async () => {
  const storage = over({});
  const classes = ["taken", "refused"].map((id) => ({ id, expiresAt: "9999-01-01" }));
  storage.remember("classes", [...classes, { id: "expired", expiresAt: "2000-01-01" }]);
  await handOverClasses(storage, (id) => (id === "taken" ? Promise.resolve() : Promise.reject()));
  expect(storage.recall("classes")).toEqual([classes[1]]);
});

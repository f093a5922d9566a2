import fc from "fast-check";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { darkhoundJack as game } from "../../../games/darkhound-jack/referee.ts";
import { replay } from "../../../games/play.ts";
import { loadGame, saveGame } from "../../parts/saved.ts";
import { bankLevels } from "./levels.ts";

const KEY = "game:darkhound-jack";
const stored = new Map();
const totals = () => new Map(JSON.parse(stored.get("brink:levels") ?? "[]"));
const saved = () => loadGame(KEY, game).saved;
const save = (changes) => saveGame(KEY, game, { ...saved(), ...changes });
const bank = (key = KEY, bot = -1) => bankLevels(game, key, (seat) => seat === bot);
const levelOf = (name) => bank()(name, Number.POSITIVE_INFINITY);
const put = (key, moves, names) => stored.set(`brink:${key}`, JSON.stringify({ version: 1, moves, names }));

/** What Play again does in a tab of the first release. */
function restartInOldTab() {
  const { names, steps } = saved();
  const levels = totals();
  for (const [seat, jacks] of replay(game, steps).value.jacks.entries()) {
    const name = names[seat].toLowerCase();
    if (jacks > 0) levels.set(name, (levels.get(name) ?? 0) + jacks);
  }
  stored.set("brink:levels", JSON.stringify([...levels]));
  save({ steps: [] });
}

beforeEach(() => {
  stored.clear();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
});
afterAll(() => vi.unstubAllGlobals());

test("each level goes once to whoever rolled it, whichever release starts the next game", () => {
  const NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve"];
  const act = fc.record({
    kind: fc.constantFrom("jack", "jack", "rename", "restart", "restart in old tab"),
    seat: fc.nat(2),
    name: fc.constantFrom(...NAMES),
  });
  fc.assert(
    fc.property(fc.array(act, { maxLength: 25, size: "max" }), (acts) => {
      stored.clear();
      put(KEY, "", NAMES.slice(0, 3));
      const earned = Object.fromEntries(NAMES.map((name) => [name, 0]));
      for (const { kind, seat, name } of acts) {
        const { names, steps } = saved();
        const { toMove, round } = replay(game, steps).value;
        if (kind === "restart") save({ steps: [] });
        if (kind === "restart in old tab") restartInOldTab();
        if (kind === "rename" && !names.includes(name)) save({ names: names.with(seat, name) });
        if (kind === "jack" && toMove !== null && round <= 5) {
          save({ steps: [...steps, ...[10, 1, 1, 11].map((face) => ({ kind: "roll", face }))] });
          earned[names[toMove]]++;
        }
        expect(NAMES.map(levelOf)).toEqual(Object.values(earned));
      }
    }),
  );
});

test("a level counts from its roll, in the device's other game too, and outlasts a damaged save", () => {
  put(KEY, "10 1 1 11", ["Ann"]);
  expect([bank()("Ann", 3), bank()("Ann", 4), bank(`${KEY}:computer`)("ann", 0)]).toEqual([0, 1, 1]);
  stored.set(`brink:${KEY}`, "{");
  expect([levelOf("Ann"), levelOf("Ann")]).toEqual([1, 1]);
});

test("a bot's DarkhoundJack is nobody's, though a person takes its seat", () => {
  put(KEY, "10 1 1 11", ["Ann"]);
  bank(KEY, 0);
  expect(levelOf("Ann")).toBe(0);
  save({ steps: [] });
  expect(levelOf("Ann")).toBe(0);
});

test("levels stored under names that fold alike add up", () => {
  stored.set("brink:levels", '[["o’neil",2],["o\'neil",3],null,[7,1]]');
  expect([levelOf("O'Neil"), levelOf("O’NEIL")]).toEqual([5, 5]);
  expect(totals().get("o’neil")).toBe(2);
});

import fc from "fast-check";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { darkhoundJack as game } from "../../../games/darkhound-jack/referee.ts";
import { replay } from "../../../games/play.ts";
import { loadGame, saveGame } from "../../parts/saved.ts";
import { bankLevels } from "./levels.ts";

const KEY = "game:darkhound-jack";
const stored = new Map();
const saved = () => loadGame(KEY, game).saved;
const save = (changes) => saveGame(KEY, game, { ...saved(), ...changes });
const bank = (key = KEY, bot = -1) => bankLevels(game, key, (seat) => seat === bot);
const levelOf = (name) => bank()(name);
const put = (key, moves, names) => stored.set(`brink:${key}`, JSON.stringify({ version: 1, moves, names }));

beforeEach(() => {
  stored.clear();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
});
afterAll(() => vi.unstubAllGlobals());

test("each level goes once to whoever rolled it, through renames and new games", () => {
  const NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve"];
  const act = fc.record({
    kind: fc.constantFrom("jack", "jack", "rename", "restart"),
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
  expect([levelOf("Ann"), bank(`${KEY}:computer`)("ann")]).toEqual([1, 1]);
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
  stored.set(
    "brink:levels:2",
    JSON.stringify({
      totals: [
        ["o’neil", 2],
        ["o'neil", 3],
      ],
      counted: {},
    }),
  );
  put(KEY, "10 1 1 11", ["O'Neil"]);
  expect([levelOf("O'Neil"), levelOf("O’NEIL")]).toEqual([6, 6]);
});

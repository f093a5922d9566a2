// What release 0.2.0 wrote for these rules. Links are out in the world, and browsers hold games under these keys.
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { NewClass, Rules } from "../../api/classes.ts";
import { NewTable, TableView } from "../../api/tables.ts";
import { findGame, readGame } from "../../games/registry.ts";
import { gameOf } from "../device/games.ts";
import { saveKey } from "../device/saves.ts";
import { gamePath } from "../nav/links.ts";

vi.hoisted(() => vi.stubGlobal("location", new URL("http://brink/")));

it.each([
  [{}, "", ""],
  [{ rolls: 7, target: 99 }, "?target=99&rolls=7", ":99/7/1,10/1,2,3,4,5,6"],
  [{ multipliers: [1, 0.1], target: 9.9 }, "?target=9.9&multipliers=0.1,1", ":9.9/6/0.1,1/1,2,3,4,5,6"],
  [{ faces: [3, 2, 1, 0] }, "?faces=0-3", ":100/6/1,10/0,1,2,3"],
  [{ faces: [5, 1, 1], multipliers: [1, 5, 10] }, "?multipliers=1,5,10&faces=1,1,5", ":100/6/1,5,10/1,1,5"],
])("%j keeps its link and the key of its save", (rules, query, key) => {
  const game = findGame({ game: "target-100", rules }).value;
  expect(gamePath("play", game)).toBe(`/play/target-100${query}`);
  expect(readGame("target-100", Object.fromEntries(new URLSearchParams(query))).value.choice).toEqual(game.choice);
  expect(saveKey(game, null)).toBe(`game:target-100${key}`);
  expect(saveKey(game, "computer")).toBe(`game:target-100${key}:computer`);
  for (const kind of ["", ":computer"])
    expect(gameOf({ key: `game:target-100${key}${kind}` }).choice).toEqual(game.choice);
});

it("tables and classes keep their JSON fields", () => {
  const number = { type: "number" };
  const list = { type: "array", items: number, readOnly: true };
  const properties = { target: number, rolls: number, multipliers: list, faces: list };
  const object = { type: "object", properties, additionalProperties: false };
  const rulesIn = (schema, io) => z.toJSONSchema(schema, { io }).properties.rules;
  for (const schema of [NewTable, NewClass])
    expect(rulesIn(schema, "input")).toEqual({ ...object, description: expect.any(String) });
  for (const schema of [TableView, z.object({ rules: Rules })])
    expect(rulesIn(schema, "output")).toEqual({ ...object, required: Object.keys(properties) });
});

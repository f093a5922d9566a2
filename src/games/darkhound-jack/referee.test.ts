import { expect, it } from "vitest";
import { unwrap } from "../../core/result.ts";
import { parseMoves } from "../notation.ts";
import { darkhoundJack } from "./referee.ts";

const after = (moves) => unwrap(parseMoves(darkhoundJack, moves)).position;
const TWO_TWO_ONE = "10 1 1 11 ".repeat(5);

it.each([
  ["10 1 1 11", "jack", 0],
  ["1 9 9 1 s s 1 1 1 1", "six-rolls", 0],
  ["3 9 8 s s s", "highest", 1],
  ["9 9 3 s s s", "shared-top", null],
  ["11 11 11 11 11 11", "all-bust", null],
  ["3 9 8 3 s s 3 3 3 11", "highest", 1],
])("%s ends by %s", (moves, ending, winner) => {
  expect(after(moves).results).toMatchObject([{ ending, winner }]);
});

it("passes the turn when the mover leaves, and only then", () => {
  expect(after("5 out:1")).toMatchObject({ toMove: 2, legal: ["roll"] });
  expect(after("5 out:2")).toMatchObject({ toMove: 1 });
});

it("counts a leaver's stand as a bust", () => {
  expect(after("11 5 4 s out:0 s s").wins).toEqual([0, 1, 0]);
});

it("ends the round when the last roller leaves", () => {
  expect(after("11 5 4 s s out:2")).toMatchObject({ round: 2, wins: [1, 0, 0], toMove: 1 });
});

it("drops a leaver's wins, keeps their levels and skips them as opener", () => {
  expect(after("10 1 1 11 out:0")).toMatchObject({ wins: [0, 0, 0], jacks: [1, 0, 0] });
  expect(after("out:1 10 1 11")).toMatchObject({ round: 2, toMove: 2 });
});

it("gives the game to the last one left", () => {
  expect(after("out:0 out:2").winners).toEqual([1]);
  expect(after(`${TWO_TWO_ONE} out:0`).winners).toEqual([1]);
  expect(after(`${TWO_TWO_ONE} out:2`)).toMatchObject({ toMove: 0, winners: [] });
});

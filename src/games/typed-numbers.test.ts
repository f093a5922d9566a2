import { expect, it } from "vitest";
import { numbersMeant } from "../core/digits.ts";
import { inEnglish } from "../words/english.ts";
import { makeMoves, parseMoves } from "./notation.ts";
import { readGame } from "./registry.ts";

it.each([
  ["٣", [3]],
  [" ४० ", [40]],
  ["٩٫٩", [9.9]],
  ["9,9", [9.9]],
  ["40.", [40]],
  ["1,000", [1000, 1]],
  ["1.250", [1250, 1.25]],
  ["0,125", [0.125]],
  ["١٬٠٠٠", [1000]],
  ["1\u202F000", [1000]],
  ["1’000", [1000]],
  ["1,00,000", [100_000]],
  ["1,000.5", [1000.5]],
  ["1.000,5", [1000.5]],
  ["1,000,5", []],
  ["4 0", []],
  ["10²", []],
  ["forty", []],
  ["", []],
])("takes %j to mean %j", (typed, meant) => expect(numbersMeant(typed)).toEqual(meant));

it("reads house rules and moves in any script's digits", () => {
  const game = readGame("target-100", { target: "٩٫٩", rolls: "۷", multipliers: "٠٫١، ١", faces: "०-९" }).value;
  expect(game.rules).toEqual({ target: 9.9, rolls: 7, multipliers: [0.1, 1], faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] });
  expect(makeMoves(game, parseMoves(game, "٤×٠٫١، ३\u04451 ٥؟").value.steps)).toBe("4x0.1 3x1 5?");
});

it("makes no digit of a power or a circled number", () => {
  expect(inEnglish(readGame("target-100", { target: "10²" }).error.why)).toBe('Target: "10²" is not a number.');
  expect(parseMoves(readGame("darkhound-jack", {}).value, "1¹").ok).toBe(false);
  expect(parseMoves(readGame("target-100", {}).value, "④x1").ok).toBe(false);
});

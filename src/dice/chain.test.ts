import { expect, it } from "vitest";
import { diceVectors } from "../../test/support/vectors.ts";
import { range } from "../core/lists.ts";
import { inEnglish } from "../words/english.ts";
import { Chain, faceOf, hashLink, rollFault } from "./chain.ts";
import { faces } from "./faces.ts";
import { faceFromWord, rollDie } from "./word.ts";

const die = (sides) => range(sides).map((index) => index + 1);

it.each(diceVectors.chains)("makes the d$sides chain", ({ sides, salts, commitment, rolls }) => {
  const chain = new Chain(rolls.at(-1).link, rolls.length);
  expect(chain.link(0)).toBe(commitment);
  const made = rolls.map((_, index) => chain.link(index + 1));
  expect(made.map((link) => ({ link, face: faceOf(link, salts, die(sides)) }))).toEqual(rolls);
  expect(() => chain.link(rolls.length + 1)).toThrow("used up");
});

it.each(diceVectors.single)("$about", ({ link, salts, sides, faces: expected }) => {
  expect(faces(link, salts, sides, expected.length)).toEqual(expected);
});

it("stays linked over a long chain", () => {
  const chain = new Chain("ab".repeat(32), 200);
  for (let index = 1; index <= 200; index++) {
    const previous = chain.link(index - 1);
    expect(hashLink(chain.link(index))).toBe(previous);
  }
});

it("names what is wrong with a roll", () => {
  const { commitment, salts, rolls } = diceVectors.chains[1];
  expect(rollFault(commitment, rolls[0], salts, die(11))).toBeNull();
  expect(inEnglish(rollFault(commitment, rolls[1], salts, die(11)))).toMatch("does not hash");
  expect(inEnglish(rollFault(commitment, { link: "zz", face: 5 }, salts, die(11)))).toMatch("does not hash");
  expect(inEnglish(rollFault(commitment, { ...rolls[0], face: 6 }, salts, die(11)))).toMatch("gives 5, but 6");
});

it("skips exactly the words that would bias the die", () => {
  expect([2 ** 32 - 5, 2 ** 32 - 4].map((word) => faceFromWord(word, 6))).toEqual([6, null]);
  expect(faceFromWord(2 ** 32 - 1, 8)).toBe(8);
  const words = [2 ** 32 - 1, 8];
  expect(rollDie(die(6), () => words.shift())).toBe(3);
});

// The limits are the 99.9th percentiles for 5 and 10 degrees of freedom.
it.each([
  [6, 20.52],
  [11, 29.59],
])("rolls a d%i evenly", (sides, limit) => {
  const counts = Array(sides).fill(0);
  let link = "00".repeat(32);
  for (let roll = 0; roll < sides * 2000; roll++) {
    link = hashLink(link);
    counts[faceOf(link, ["a", "b"], die(sides)) - 1]++;
  }
  expect(counts.reduce((total, count) => total + (count - 2000) ** 2 / 2000, 0)).toBeLessThan(limit);
});

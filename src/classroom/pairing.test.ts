import { expect, it } from "vitest";
import { seededWords } from "../analysis/seeded.ts";
import { range } from "../core/lists.ts";
import { levelOf, pairUp } from "./pairing.ts";

const nextWord = seededWords(1);
const atLevels = (...levels) => levels.map((level, id) => ({ id, level, isHere: true }));
const written = (pairs) => pairs.map((pair) => pair.toSorted().join("")).sort();

it("pairs neighbours in skill, or the lower half with the upper", () => {
  const six = atLevels(0.9, 0.1, 0.5, 0.8, 0.2, 0.6);
  expect(written(pairUp(six, "like", nextWord))).toEqual(["03", "14", "25"]);
  expect(written(pairUp(six, "mixed", nextWord))).toEqual(["02", "15", "34"]);
});

it("puts those with no chances yet in the middle, and trusts many chances more than few", () => {
  expect(written(pairUp(atLevels(0.1, null, 0.9, 0.2, null, 0.8), "like", nextWord))).toEqual(["03", "14", "25"]);
  const level = (right, chances) => levelOf({ carry: { right, chances, state: "unseen" } });
  expect(level(0, 0)).toBeNull();
  expect(level(1, 1)).toBeLessThan(level(9, 10));
});

it("gives new partners when it pairs again, and lets another play the computer", () => {
  const again = atLevels(0.1, 0.2, 0.5, 0.8, 0.9).map((each) => ({ ...each, partner: [1, 0, 2, 4, 3][each.id] }));
  for (const pair of written(pairUp(again, "like", nextWord))) expect(["01", "2", "34"]).not.toContain(pair);
});

it.each([8, 10, 26, 28])("keeps %i pupils' pairs mixed however often it pairs them again", (size) => {
  let pairs = [];
  for (const _ of range(4)) {
    const partnerOf = (id) => pairs.find((pair) => pair.includes(id))?.find((other) => other !== id);
    const all = range(size).map((id) => ({ id, level: id / size, isHere: true, partner: partnerOf(id) }));
    pairs = pairUp(all, "mixed", nextWord);
    expect(pairs.filter(([a, b]) => a < size / 2 === b < size / 2 || all[a].partner === b)).toEqual([]);
  }
});

it("places everyone once, and shares out the devices as far as they go", () => {
  for (const size of range(30))
    for (const devices of range(size + 1))
      for (const matching of ["like", "mixed"]) {
        const level = () => (nextWord() % 3 === 0 ? null : nextWord() / 2 ** 32);
        const all = range(size).map((id) => ({ id, level: level(), isHere: id < devices, partner: id ^ 1 }));
        const pairs = pairUp(all, matching, nextWord);
        expect(pairs.flat().sort((a, b) => a - b)).toEqual(range(size));
        expect(pairs).toHaveLength(Math.ceil(size / 2));
        expect(pairs.filter((pair) => pair.some((id) => id < devices))).toHaveLength(Math.min(devices, pairs.length));
      }
});

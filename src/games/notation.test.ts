import { expect, it } from "vitest";
import { inEnglish } from "../words/english.ts";
import { darkhoundJack } from "./darkhound-jack/referee.ts";
import { makeMoves, parseMoves } from "./notation.ts";
import { target100 } from "./target-100/referee.ts";

function reread(game, text) {
  const read = parseMoves(game, text);
  return read.ok ? makeMoves(game, read.value.steps) : inEnglish(read.error.why);
}

it.each([
  "4X10 3X1 5?",
  "4×10, 3×1, 5?",
  "4 * 10; 3 x 1;5 ?",
  "40 3 5?",
  "\uFEFF4x10\r\n3x1\r\n5?\r\n",
  '"4x10"\t"3x1"\t"5?"',
  "４ｘ１０\u00A03x1\u200B 5?",
])("reads Target 100 typed as %j", (text) => {
  expect(reread(target100(), text)).toBe("4x10 3x1 5?");
});

it.each(["10 7 9 S", "10,7,9,Stay.", "10\n7\n09\nSTAND\n"])("reads Darkhound Jack typed as %j", (text) => {
  expect(reread(darkhoundJack, text)).toBe("10 7 9 stand");
});

it.each([
  [target100(), "4x10 7x1", 'Turn 2, "7x1": the die has no 7.'],
  [target100(), "4x5", 'Turn 1, "4x5": a roll is multiplied by 1 or 10.'],
  [target100(), "40 25", 'Turn 2, "25": no roll makes that many points.'],
  [target100(), "5? 4x1", 'Turn 2, "4x1": only x1 or x10 is possible here.'],
  [darkhoundJack, "5 stand", 'Turn 2, "stand": only roll is possible here.'],
  [darkhoundJack, "5 12", 'Turn 2, "12": the die has no 12.'],
  [darkhoundJack, "out:0 out:0", 'Turn 2, "out:0": seat 0 is not in the game.'],
  [darkhoundJack, "1 ".repeat(25_001), "Moves can be at most 50000 characters long."],
])("refuses an impossible turn with its place and reason (%#)", (game, text, message) => {
  expect(reread(game, text)).toBe(message);
});

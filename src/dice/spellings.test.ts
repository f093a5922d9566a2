import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { inEnglish } from "../words/english.ts";
import { makeExpression } from "./expression.ts";
import { parseExpression } from "./parse.ts";
import { parseRequest } from "./request.ts";

function read(typed) {
  const { value, error } = parseRequest(typed);
  return error ? inEnglish(error.why) : makeExpression(value.dice);
}

it.each([
  ["3d6!", "3d6!", "3d6x", "3d6!6", "3d6x=6", "3d6x>5", "3d6ie", "3d6ie6"],
  ["5d10x>=9", "5d10ie9", "5d10e>8"],
  ["3d6xo=6", "3d6xo", "3d6xo6", "3d6xo>=6"],
  ["5d10!!kh3", "5d10!!dl2"],
  ["4d6!dl1", "4d6!pl1"],
  ["d20ro1", "1d20ro=1"],
  ["4d6rr<=2", "4d6rr<3", "4d6ir2", "4d6rr≤2"],
  ["8d10>=8", "8d10t8", "8d10cs>=8", "8d10 ≥ 8"],
  ["8d10!10>=8f1", "8d10>=8f1!", "8d10x10cs>=8f=1"],
  ["4dF+2", "4df + 2"],
  ["2*d6", "2 * 1d6", "(2)*((d6))"],
  ["d20-d4-1", "d20-(d4+1)"],
  ["(8d6+1)//2*(-3)", "(1+8d6) // 2 * (0-3)"],
  ["d20", "1#d20"],
])("writes %s for each of its spellings", (written, ...others) => {
  for (const typed of [written, ...others]) expect(read(typed), typed).toBe(written);
});

it.each([
  ["8d10>7", "8d10>=7 or 8d10>=8"],
  ["d6>6", "d6>=6"],
  ["2d6ro<3", "2d6ro<=3 or 2d6ro<=2"],
  ["4d6r1kh3", "4d6ro1kh3 (once) or 4d6rr1kh3 (again and again)"],
  ["4d6r2", "4d6ro2 (once), 4d6ro<=2 (once) or 4d6rr2 (again and again)"],
  ["3d6e6", "3d6! (again and again) or 3d6xo (once)"],
  ["3d6!5", "3d6x=5 (explode) or 3d6x>=5 (explode)"],
  ["8d10!>=8", "8d10x>=8 (explode) or 8d10!10>=8 (count successes)"],
  ["5d10t8f2", "5d10t8f=2 or 5d10t8f<=2"],
  ["d20cs20", "d20=20 (count successes)"],
  ["4d6kh3!", "4d6!kh3"],
  ["5d10x10", "10#5d10 (repeat), 5d10*10 (multiply) or 5d10! (explode)"],
  ["d20+5 x3", "3#d20+5 (repeat), (d20+5)*3 (multiply) or d20+5*3 (multiply)"],
  ["6×4d6", "6#4d6 (repeat) or 6*4d6 (multiply)"],
  ["8d6/2", "8d6//2 (round down)"],
])("asks what %s means", (typed, choices) => {
  expect(read(typed)).toBe(`Dice bots disagree about "${typed}". Write ${choices}.`);
});

it.each([
  ["never end", "d1!", "d1!!", "d6x>=1", "d6x<=6", "d1rr1", "d20rr<21", "d6rr>=1"],
  ["only the faces 1 to 6", "d6ro7", "d6x=0", "d6>=5f=9"],
  ["not totals", "3d6>=10", "3d6>10", "d20+5>=15", "5+d20>=15", "d20+d4>=4", "(2d6)>=4", "d6+(3d6>=4)"],
  ["not understood", "d6//0", "60//d6", "d6//(0-2)", "d6//1000001"],
  ["Repeat from 1 to 30 times, with at most 200 dice", "0#d6", "31#d6", "3#67d6"],
  ["two billion", "d1000000*2001", "d1000000!*7", `d6*${"9".repeat(150)}*0`],
  ["not understood", "(d6", "d6)", "2(d6)", "d6*", "d6*1.5", "d%2", "4dF!", "4dF>=1", "d6f1", `d6${"r1".repeat(90)}`],
])("says %j", (reason, ...refused) => {
  for (const typed of refused) expect(read(typed), typed).toContain(reason);
});

it("reads all the notation in the docs, and writes the first column as it stands", () => {
  const table = /## Notation\n[^|]+((?:\|.*\n)+)/.exec(readFileSync("docs/roller.md", "utf8").replaceAll("\r", ""))[1];
  const rows = table.trim().split("\n").slice(2);
  expect(rows.length).toBeGreaterThan(10);
  for (const row of rows) {
    const [, written, , others] = row.split("|").map((cell) => cell.split("`").filter((_, index) => index % 2));
    expect(written.map(read)).toEqual(written);
    for (const typed of others) expect(written).toContain(read(typed));
  }
});

it("reads options in any mix as dice that a record can hold, or offers spellings that lead to some", () => {
  const option = fc
    .tuple(
      fc.constantFrom("", "r", "ro", "rr", "ir", "!", "!!", "x", "xo", "e", "ie", "kh", "dl", "cs", "t", "f"),
      fc.constantFrom("", "", "", "=", "<", ">", "<=", ">="),
      fc.constantFrom("", "1", "2", "5", "6"),
    )
    .map((parts) => parts.join(""));
  const seen = { read: 0, asked: 0 };
  function follow(typed, depth) {
    const { value, error } = parseRequest(typed);
    if (value) {
      seen.read++;
      expect(parseExpression(makeExpression(value.dice)).value).toEqual(value.dice);
      expect(parseRequest(makeExpression(value.dice)).value.dice).toEqual(value.dice);
    } else if (error.why.id === "dice.ask") {
      seen.asked++;
      expect(depth).toBeLessThan(5);
      for (const choice of error.why.values.choices.items) follow(choice.name ?? choice.values.dice.name, depth + 1);
    } else expect(depth, typed).toBe(0);
  }
  fc.assert(
    fc.property(fc.array(option, { minLength: 1, maxLength: 3 }), (options) => follow(`4d6${options.join("")}`, 0)),
    { numRuns: 1500, seed: 1 },
  );
  expect(Math.min(seen.read, seen.asked)).toBeGreaterThan(150);
});

it.each([
  "d100<=45+10",
  "d20>=15-2",
  "2d20kh1>=15+3",
  "d20>=15+d4",
  "d100<=60/2",
  "d100<=60//2",
  "d100 <= 12 × 5",
  "2*d20>=15",
  "d100 <= 12 x 5",
])("refuses %s, whose target seems to be worked out", (typed) => {
  expect(read(typed)).toContain("its whole target");
});

it("keeps a pool's count of successes through every spelling that it offers", () => {
  function outcomesOf(typed) {
    const { value, error } = parseRequest(typed);
    if (value) return [makeExpression(value.dice)];
    expect([typed, error.why.id]).toEqual([typed, "dice.ask"]);
    return inEnglish(error.why)
      .split("Write")[1]
      .match(/8d10[^\s,.]*/g)
      .flatMap(outcomesOf);
  }
  for (const option of ["e10", "e9", "r1", "r2", "ro<3", "!10", "!9", "x=10", "xo=10", "ie10", "ir2"])
    for (const target of [">=8", "t8", "cs>=8", ">7", ">=8f1"])
      for (const dice of outcomesOf(`8d10${option}${target}`)) expect(dice).toMatch(/\d>=[78](f1)?$/);
  for (const option of ["!", "!!", "x", "xo", "ie", "e"])
    for (const target of ["t8", "cs>=8", "cs>7"])
      for (const dice of outcomesOf(`8d10${option}${target}`)) expect(dice).toMatch(/10>=[78]$/);
});

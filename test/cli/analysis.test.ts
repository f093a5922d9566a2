import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { brink } from "../support/process.ts";

const json = (args, options?) => JSON.parse(brink([...args, "--json"], options).stdout);

it("gives the odds of moves in any typed form", () => {
  const odds = json(["odds", "target-100", "40,", "5", "6", "×", "1", "5*10", "4?"]);
  expect(Object.keys(odds)).toEqual(["round", "wins", "toMove", "legal", "winners", "chances", "options"]);
  expect(odds.options.x10).toBeCloseTo(0.599953898371, 9);
  expect(brink(["odds", "target-100", "40 5 6 50 4?"]).stdout).toContain("Multiply by 10: 60.00% (best)");
  expect(brink(["odds", "target-100", "4x10", "9"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Turn 2"),
  });
  expect(brink(["odds", "chess"]).status).toBe(2);
});

it.each(["utf8", "utf16le"])("answers each line of %s input with a line", (encoding) => {
  const input = Buffer.from("\uFEFF4x10\r\n\r\nnonsense\r\n4x10 3?", encoding);
  const { stdout, stderr, status } = brink(["odds", "target-100", "-"], { input });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ toMove: 1 }, { toMove: 0 }, { error: { code: "unreadable" } }, { legal: ["x1", "x10"] }]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Line 3")]);
});

it("reviews a record or moves", () => {
  expect(json(["review", "test/fixtures/format-1/target-100.json"]).seats.map(({ end }) => end)).toEqual([1, 0]);
  expect(brink(["review", "target-100", "40 5 6 50 4"]).stdout).toContain(
    "A blunder: Multiply by 10 was 13.1 points better.",
  );
});

it("plays in the terminal, taking a choice however it is typed", () => {
  const answers = ["10", "×1", "X10", "* 1", "1"];
  const input = Array.from({ length: 18 }, (_, turn) => `\nrubbish\n${answers[turn % 5]}\n`).join("");
  const { moves, winners, players } = json(["play", "target-100", "--players", "Ann,perfect", "--seed", "3"], {
    input,
  });
  expect([players, winners.length > 0]).toEqual([["Ann", "Oracle (bot)"], true]);
  expect(moves).toMatch(/^\dx10 \S+ \dx1 \S+ \dx10 \S+ \dx1 \S+ \dx1 /);
  const cutShort = brink(["play", "darkhound-jack", "--players", "A,B,C", "--seed", "1"], {
    input: "r\n\nroll\nStay\n",
  });
  expect(cutShort).toMatchObject({ status: 2, stderr: expect.stringMatching(/Moves so far: \d+ \d+ \d+ stand\n/) });
});

it("simulates the same games from the same seed, quietly when piped", () => {
  const run = (seed) =>
    brink(["simulate", "target-100", "--bots", "sensible,beginner", "--games", "600", "--seed", seed]);
  expect(run("5")).toMatchObject({ stdout: run("5").stdout, stderr: "" });
  expect(run("6").stdout.split("\n")[1]).not.toBe(run("5").stdout.split("\n")[1]);
});

const examples = [...readFileSync("docs/library.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

it.each(examples)("runs the library's example %# as its comments say", (code) => {
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" });
  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join("");
  expect(promised).not.toBe("");
  expect(stdout + stderr).toBe(promised);
});

it("exports what it promises, and loads nothing of the server", async () => {
  expect(Object.keys(await import("../../dist/index.js")).sort()).toEqual([
    "bestMove",
    "getGame",
    "makeMoves",
    "odds",
    "parseMoves",
    "play",
    "review",
    "verify",
  ]);
  const seen = new Set([new URL("../../dist/index.js", import.meta.url).href]);
  const packages = new Set();
  for (const file of seen) {
    for (const [, name] of readFileSync(new URL(file), "utf8").matchAll(/^(?:import|export) .* from "(.*)";/gm)) {
      if (name.startsWith(".")) seen.add(new URL(name, file).href);
      else packages.add(name.split("/")[0]);
    }
  }
  expect([...packages].sort()).toEqual([
    "@exodus",
    "@lingui",
    "@noble",
    "canonicalize",
    "jschardet",
    "lru-cache",
    "zod",
  ]);
  expect([...seen].filter((file) => /\/dist\/(api|store|server|cli)\//.test(file))).toEqual([]);
});

it("follows house rules, and refuses those past the limits", () => {
  const rules = ["--target", "99", "--rolls", "7", "--multipliers", "1,5,10", "--faces", "0-9"];
  expect(json(["odds", "target-100", "0x5", "9?", ...rules])).toMatchObject({ toMove: 1, legal: ["x1", "x5", "x10"] });
  expect(brink(["odds", "target-100", "--rolls", "1000"])).toMatchObject({
    status: 2,
    stderr: "A round has from 1 to 10 rolls.\n",
  });
});

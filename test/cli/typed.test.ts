import { expect, it } from "vitest";
import { inputLines } from "../../src/cli/lines.ts";
import { brink } from "../support/process.ts";

const bytes = (text) => Buffer.from(text, "latin1");

async function linesOf(...chunks) {
  const lines = [];
  for await (const line of inputLines(chunks)) lines.push(line);
  return lines;
}

it("reads the same lines in any encoding, wherever the input is cut", async () => {
  const text = "4×10\r\nŠime’s\n\nend";
  const wide = Buffer.from(`\uFEFF${text}`, "utf16le");
  const windows = bytes("4\xD710\r\n\x8Aime\x92s\n\nend");
  for (const input of [Buffer.from(`\uFEFF${text}`), wide, Buffer.from(wide).swap16(), windows]) {
    for (let cut = 2; cut < input.length; cut++) {
      expect(await linesOf(input.subarray(0, cut), input.subarray(cut))).toEqual(["4×10", "Šime’s", "", "end"]);
    }
  }
});

it("cuts an endless line, but not to within the limit", async () => {
  const [line] = await linesOf(...Array(20).fill(Buffer.from("𝟙".repeat(16_000))));
  expect(line.length).toBeGreaterThan(50_000);
  expect(line.length).toBeLessThan(250_000);
});

it("answers a Windows-1252 line as it does a plain one", () => {
  const answer = brink(["odds", "target-100", "-"], { input: bytes("4\xD710\n4x10\n") });
  const [first, second] = answer.stdout.split("\n");
  expect([answer.status, first]).toEqual([0, second]);
});

it("takes numbers in flags and in play in any script, and with thousands", () => {
  const play = (seed, rolls, input) =>
    brink(["play", "target-100", "--json", "--seed", seed, "--rolls", rolls], { input: input.repeat(3) }).stdout;
  const plain = play("1000", "1", "\n10\n");
  expect(JSON.parse(plain).moves).toContain("x10");
  expect(play("١,٠٠٠", "१", "\n١٠\n")).toBe(plain);
});

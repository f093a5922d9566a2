import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../vectors/${name}`, import.meta.url), "utf8");

export const positionVectors = read("positions.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const diceVectors = JSON.parse(read("dice.json"));

// Writes the chances between the rounds of Darkhound Jack, which save its solver a second. `npm run solve` runs it.
import { writeFileSync } from "node:fs";
import { darkhoundJack } from "../src/games/darkhound-jack/referee.ts";
import { solveBetweenRounds } from "../src/games/darkhound-jack/solver.ts";

const scores = Object.entries(solveBetweenRounds(darkhoundJack.start));
writeFileSync(
  new URL("../src/games/darkhound-jack/between-rounds.ts", import.meta.url),
  `// Written by \`npm run solve\`. A test solves it all again.
import type { BetweenRounds } from "./solver.ts";

export const BETWEEN_ROUNDS: BetweenRounds = {
${scores.map(([key, chances]) => `  "${key}": [${chances.join(", ")}],\n`).join("")}};
`,
);

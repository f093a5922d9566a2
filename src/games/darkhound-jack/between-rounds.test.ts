import { expect, it } from "vitest";
import { BETWEEN_ROUNDS } from "./between-rounds.ts";
import { darkhoundJack } from "./referee.ts";
import { DarkhoundSolver, solveBetweenRounds } from "./solver.ts";

it("holds what the solver finds from nothing, to the last bit (npm run solve)", () => {
  expect(BETWEEN_ROUNDS).toEqual(solveBetweenRounds(darkhoundJack.start));
});

it("lets a first answer solve one score", () => {
  const solver = new DarkhoundSolver(BETWEEN_ROUNDS);
  solver.best(darkhoundJack.roll(darkhoundJack.start, 7));
  expect(Object.keys(solver.solved)).toHaveLength(1);
});

import { expect, it } from "vitest";
import { range } from "../core/lists.ts";
import { dailyBoards } from "./daily-boards.ts";
import { STAGES } from "./stages.ts";

const FIRST = 20_819;
const diceOf = (boards) => boards.map(({ faces }) => faces.join(""));

it.each(STAGES)("gives stage $id three boards worth playing on each day of a year", (stage) => {
  const { target, multipliers, rolls } = stage.rules;
  const days = new Set();
  for (const day of range(365).map((index) => FIRST + index)) {
    const boards = dailyBoards(day, stage);
    for (const { faces, par } of boards) {
      const totals = faces
        .reduce((all, face) => all.flatMap((total) => multipliers.map((by) => total + face * by)), [0])
        .map((total) => Math.round(total * 10) / 10);
      expect([faces.length, par]).toEqual([rolls, Math.max(...totals.filter((total) => total <= target))]);
      // Neither leaving every die nor turning every die is best.
      expect(par > totals[0] && par < totals.at(-1)).toBe(true);
    }
    const shared = stage.id === "room" ? diceOf(dailyBoards(day)) : [];
    expect(new Set(diceOf(boards).filter((dice) => !shared.includes(dice))).size).toBe(3);
    days.add(`${diceOf(boards)}`);
  }
  expect(days.size).toBeGreaterThan(300);
});

it("keeps the shared boards as they were released", () => {
  expect(diceOf(dailyBoards(FIRST))).toEqual(["421363", "561345", "643661"]);
});

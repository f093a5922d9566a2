import { expect, it } from "vitest";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { standingOf } from "./mastery.ts";
import { resultsIn } from "./progress.ts";
import { chancesInChoice, skillsInSum } from "./skills.ts";
import { solverFor, stageOf } from "./stages.ts";

it.each([
  ["", "unseen"],
  ["0", "unseen"],
  ["11111", "unseen"],
  ["00", "needs-help"],
  ["11100", "needs-help"],
  ["000000", "needs-help"],
  ["111100", "learning"],
  ["111111", "secure"],
  ["111110", "learning"],
  ["1111111110", "secure"],
  ["1111111100", "learning"],
  ["000000111111", "needs-help"],
  ["0000001111111", "learning"],
  ["000000111111111", "secure"],
])("judges the chances %s as %s", (marks, state) => {
  expect(standingOf(resultsIn(marks)).state).toBe(state);
});

it.each([
  ["room", 0, 40, ["ten-times"]],
  ["room", 0, 4, []],
  ["room", 23, 4, ["ones"]],
  ["room", 23, 40, ["tens"]],
  ["room", 26, 4, ["carry"]],
  ["room", 60, 50, ["carry"]],
  ["coins", 20, 15, ["coins"]],
  ["coins", 25, 15, ["carry", "coins"]],
  ["hundreds", 200, 50, ["hundreds"]],
  ["hundreds", 280, 50, ["carry", "hundreds"]],
  ["tenths", 0.1, 0.2, ["tenths"]],
  ["tenths", 4.8, 0.5, ["carry", "tenths"]],
])("at %s, %d + %d is a chance at %j", (id, total, points, skills) => {
  expect(skillsInSum(stageOf(id).rules, total, points)).toEqual(skills);
});

it.each([
  [{ turn: 5, total: 70, face: 4 }, "stay-under", 1],
  [{ turn: 2, total: 56, face: 4 }, "leave-room", 1],
  [{ turn: 5, total: 54, face: 4 }, "use-room", 10],
])("%j is a chance at %s, which ×%d shows", (turn, skill, best) => {
  for (const by of [1, 10])
    expect(chancesInChoice(STANDARD_RULES, solverFor(STANDARD_RULES), turn, by)).toEqual([
      { skill, right: by === best },
    ]);
});

it("finds no chance in a close call, or where every choice goes over", () => {
  for (const turn of [
    { turn: 0, total: 0, face: 1 },
    { turn: 5, total: 99, face: 4 },
  ])
    expect(chancesInChoice(STANDARD_RULES, solverFor(STANDARD_RULES), turn, 1)).toEqual([]);
});

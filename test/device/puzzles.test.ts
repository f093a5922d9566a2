import { expect, it } from "vitest";
import { seededWords } from "../../src/analysis/seeded.ts";
import { range } from "../../src/core/lists.ts";
import { featsIn, featsOf } from "../../src/web/device/feats.ts";
import { answersTo, isForgotten, keepAnswer } from "../../src/web/features/puzzles/answers.ts";
import { asFile, asLink, load, newDevice } from "../support/device.ts";

const TODAY = 20_819;

function play(feats, puzzle, answers, today = TODAY) {
  const questions = answers.map(() => ({ isRight: (answer) => answer === "right" }));
  const whole = { onItsDay: puzzle.day === today, questions, ...puzzle };
  return answers.map((answer, index) => keepAnswer(feats, whole, { index, answer, today })).at(-1);
}

it("counts a stage's puzzle for the streak but not the badge, and an earlier day the other way round", () => {
  const feats = featsOf(undefined, "");
  expect(play(feats, { day: TODAY, stage: "coins" }, ["right", "right"])).toBe(false);
  expect(play(feats, { day: TODAY - 1 }, ["right", "right"])).toBe(true);
  expect([feats.days, feats.badges]).toEqual([[TODAY], ["solver"]]);
});

it("keeps first answers for as long as their day can be picked, and no longer than a month", () => {
  const feats = featsOf(undefined, "");
  const oldest = { day: TODAY - 27, stage: "rods" };
  play(feats, oldest, ["first"]);
  play(feats, { day: TODAY }, ["shared"]);
  play(feats, oldest, ["second"]);
  expect([answersTo(feats, oldest), answersTo(feats, { day: oldest.day })]).toEqual([["first"], []]);
  play(feats, { day: TODAY + 4 }, ["later"], TODAY + 4);
  expect(Object.keys(feats.answers)).toEqual([`${TODAY}`, `${TODAY + 4}`]);
});

it("gives no second try at a day whose answers are gone", () => {
  const feats = { ...featsOf(undefined, ""), days: [TODAY - 9] };
  expect([play(feats, { day: TODAY - 9 }, ["right"]), feats.answers]).toEqual([false, {}]);
});

it("carries a year of shared and stage puzzles in a QR code, and every answer in a file", () => {
  const [device, mia] = newDevice("Mia");
  const nextWord = seededWords(1);
  const board = () => range(6).map(() => (nextWord() % 2 ? 1 : 10));
  const boards = () => range(3).map(() => `${board()}`);
  for (const day of range(365).map((index) => TODAY - 364 + index)) {
    for (const stage of [undefined, "room", "ahead"]) play(featsIn(mia, "target-100"), { day, stage }, boards(), day);
    const moves = range(5).map(() => (nextWord() % 2 ? "roll" : "stand"));
    play(featsIn(mia, "darkhound-jack"), { day }, moves, day);
  }
  const feats = featsOf(mia, "target-100");
  const [byLink, byFile] = [asLink, asFile].map((write) =>
    featsOf(load(newDevice()[0], write(device, mia)), "target-100"),
  );
  expect(asLink(device, mia).length).toBeLessThan(2000);
  expect(byFile).toEqual(feats);
  expect(byLink.days).toEqual(feats.days);
  expect(answersTo(byLink, { day: TODAY, stage: "room" })).toEqual(feats.answers[`${TODAY} room`]);
  expect([undefined, "room"].map((stage) => isForgotten(byLink, { day: TODAY - 20, stage }))).toEqual([true, false]);
});

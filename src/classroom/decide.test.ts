import { expect, it } from "vitest";
import { seededWords } from "../analysis/seeded.ts";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { decideLesson } from "./decide.ts";
import { evolveLesson } from "./evolve.ts";
import { MAX_ROUNDS, newLesson } from "./lesson.ts";

const nextWord = seededWords(1);
const attempt = (lesson, command) => decideLesson(lesson, command, nextWord);
const after = (start, commands) =>
  commands.reduce((lesson, command) => evolveLesson(lesson, attempt(lesson, command).value), start);
const join = { act: "join", key: "key" };

it("holds 250 pupils, each with a name of their own, and no more", () => {
  const full = after(newLesson(STANDARD_RULES), Array(250).fill(join));
  expect(new Set(full.pupils.map(({ name }) => name)).size).toBe(250);
  expect(attempt(full, join).error.code).toBe("class-full");
});

it("lets no pupil use a class up by changing their mind", () => {
  const choose = (pupil) => ({ act: "choose", pupil, multiplier: 10, beat: 1 });
  const worn = { ...after(newLesson(STANDARD_RULES), [join, join, { act: "roll", beat: 0 }, choose(0)]), seq: 50_000 };
  expect([choose(0), choose(1), { act: "reveal", beat: 1 }].map((command) => attempt(worn, command).ok)).toEqual([
    false,
    true,
    true,
  ]);
});

it("ends a class at its last round", () => {
  const turn = (lesson, act) => after(lesson, [{ act, beat: lesson.beat }]);
  const play = (lesson) => turn(turn(lesson, "roll"), "reveal");
  let lesson = play(newLesson({ ...STANDARD_RULES, rolls: 1 }));
  for (let round = 1; round < MAX_ROUNDS; round++) lesson = play(turn(lesson, "next-round"));
  expect(attempt(lesson, { act: "next-round", beat: lesson.beat }).error.code).toBe("class-spent");
});

it("takes nothing more once a class's history is full", () => {
  expect(attempt({ ...newLesson(STANDARD_RULES), seq: 1_000_000 }, join).error.code).toBe("class-spent");
});

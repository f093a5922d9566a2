import { expect, it } from "vitest";
import { seededWords } from "../analysis/seeded.ts";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { decideClass } from "./decide.ts";
import { evolveClass } from "./evolve.ts";
import { MAX_ROUNDS, newClass } from "./state.ts";

const nextWord = seededWords(1);
const attempt = (state, command) => decideClass(state, command, nextWord, 0);
const after = (start, commands) =>
  commands.reduce((state, command) => evolveClass(state, attempt(state, command).value), start);
const join = { act: "join", key: "key" };

it("holds 250 pupils, each with a name of their own, and no more", () => {
  const full = after(newClass(STANDARD_RULES), Array(250).fill(join));
  expect(new Set(full.pupils.map(({ name }) => name)).size).toBe(250);
  expect(attempt(full, join).error.code).toBe("class-full");
});

it("lets no pupil use a class up by changing their mind", () => {
  const choose = (pupil) => ({ act: "choose", pupil, multiplier: 10, beat: 1 });
  const worn = { ...after(newClass(STANDARD_RULES), [join, join, { act: "roll", beat: 0 }, choose(0)]), seq: 50_000 };
  expect(attempt(worn, { act: "leave", pupil: 0 }).value).toBeNull();
  expect([choose(0), choose(1), { act: "reveal", beat: 1 }].map((command) => attempt(worn, command).ok)).toEqual([
    false,
    true,
    true,
  ]);
});

it("ends a class at its last round", () => {
  const turn = (state, act) => after(state, [{ act, beat: state.beat }]);
  const play = (state) => turn(turn(state, "roll"), "reveal");
  let state = play(newClass({ ...STANDARD_RULES, rolls: 1 }));
  for (let round = 1; round < MAX_ROUNDS; round++) state = play(turn(state, "next-round"));
  expect(attempt(state, { act: "next-round", beat: state.beat }).error.code).toBe("class-spent");
});

it("lets a lesson finish however long its history is", () => {
  const long = { ...after(newClass(STANDARD_RULES), [join, { act: "roll", beat: 0 }]), seq: 1_000_000 };
  expect(attempt(long, { act: "reveal", beat: 1 }).ok).toBe(true);
});

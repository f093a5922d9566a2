import { describe, expect, it } from "vitest";
import { Simulation } from "../../test/support/learners.ts";
import { range } from "../core/lists.ts";
import { checkRules } from "../games/rule-book.ts";
import { isBust } from "../games/target-100/hand.ts";
import { plus, pointsOf } from "../games/target-100/house-rules.ts";
import { RULE_BOOK } from "../games/target-100/rule-book.ts";
import { afterRound } from "./passing.ts";
import { answerInRound, beginRound, chooseInRound, goOnInRound, rollInRound } from "./practice.ts";
import { PracticeDie, savedForARoll } from "./practice-rolls.ts";
import { newProgress, stageIn } from "./progress.ts";
import { questionAfter, skillsIn } from "./questions.ts";
import { asksIn, handIn, rulesOf } from "./round.ts";
import { CHOICE_SKILLS, pitfalls } from "./skills.ts";
import { isTaught, STAGES, solverFor, stageOf } from "./stages.ts";

const now = { time: 1, day: 1 };

/** The fewest chances of any round that the die may roll, and any sensible way to play it. */
function fewestChances(plan) {
  const [rules, asks] = [rulesOf(plan), asksIn(plan)];
  const die = new PracticeDie(plan);
  const known = new Map();
  function from(turn, total, wanted) {
    if (wanted === 0 || turn === rules.rolls || isBust(rules, total)) return 0;
    const key = `${[turn, total, wanted]}`;
    const all = () =>
      [...new Set(die.facesAt(turn, total, wanted))].flatMap((face) => {
        const missed = pitfalls(rules, solverFor(rules), { turn, total, face });
        return rules.multipliers.flatMap((multiplier, option) => {
          const question = questionAfter(asks, { rules, total, face, multiplier });
          const chance = Number([...missed, ...(question ? skillsIn(question) : [])].includes(plan.focus));
          return missed[option]
            ? []
            : chance + from(turn + 1, plus(total, pointsOf(face, multiplier)), wanted - chance);
        });
      });
    if (!known.has(key)) known.set(key, Math.min(...all()));
    return known.get(key);
  }
  return from(0, 0, die.wanted);
}

describe.each(STAGES)("$id", ({ id, rules, easier, skills }) => {
  it("has house rules that anyone could set, and a smaller step", () => {
    for (const each of [rules, easier]) expect(checkRules(RULE_BOOK, each).ok).toBe(true);
    expect([easier.target < rules.target, easier.rolls < rules.rolls]).toEqual([true, true]);
  });

  it("has many different rounds for each skill", () => {
    const child = new Simulation("knows it all", 1);
    for (const focus of skills)
      for (const help of [0, 1]) {
        const rounds = range(30).map(() => {
          child.progress = newProgress();
          beginRound(child.progress, stageOf(id), now);
          Object.assign(child.progress.stages[id].round, { focus, help });
          return `${child.round(stageOf(id)).faces}`;
        });
        expect(new Set(rounds).size, `${focus} ${help}`).toBeGreaterThanOrEqual(6);
      }
  });

  it("brings up each of its skills in every round, however sensibly that is played", () => {
    for (const focus of skills)
      for (const help of [0, 1]) expect(fewestChances({ of: id, focus, help })).toBeGreaterThan(0);
    for (const focus of CHOICE_SKILLS.filter((skill) => isTaught(stageOf(id), skill)))
      expect(fewestChances({ of: id, focus, help: 1 }), focus).toBeGreaterThan(0);
    if (skills.includes("carry")) expect(fewestChances({ of: id, focus: "carry", help: 0 })).toBeGreaterThan(1);
  });
});

it("marks a question's first try alone, and holds the round until it has had one", () => {
  const [progress, stage] = [newProgress(), stageOf("rods")];
  beginRound(progress, stage, now);
  const { round } = progress.stages.rods;
  rollInRound(progress, stage, now, () => 2);
  chooseInRound(progress, stage, 10, now);
  const waiting = JSON.stringify(round);
  goOnInRound(progress, stage, now);
  rollInRound(progress, stage, now, () => 3);
  chooseInRound(progress, stage, 1, now);
  beginRound(progress, stage, now);
  expect([JSON.stringify(progress.stages.rods.round), handIn(round).total]).toEqual([waiting, 0]);
  for (const right of [false, true]) answerInRound(progress, stage, right, now);
  goOnInRound(progress, stage, now);
  expect([progress.stages.rods.marks, handIn(round).total]).toEqual([{ "ten-times": "0" }, 20]);
});

it("gives a child who is stuck a smaller round, then a worked one, and counts neither", () => {
  const child = new Simulation("never carries", 1).walk({ sittings: 10 });
  const stage = stageOf("swap");
  const before = JSON.stringify(child.progress.skills);
  const rounds = range(4).map(() => child.round(stage));
  expect(rounds.map(({ help }) => help).join("")).toMatch(/1212|2121/);
  expect(new Set(rounds.map(rulesOf))).toEqual(new Set([stage.easier]));
  expect(JSON.stringify(child.progress.skills)).toBe(before);

  child.child = new Simulation("knows it all", 1).child;
  const helps = range(12).map(() => child.round(stage).help);
  expect(helps.join("")).toMatch(/^2?10+$/);
  expect(child.progress.stages.swap).toMatchObject({ wasStuck: true, passed: expect.any(Number) });
});

it("brings a passed stage back after ever longer waits, and soon with help if it has been forgotten", () => {
  const child = new Simulation("knows it all", 1);
  while (child.passed < 1) child.round(stageOf("rods"));
  const { rods } = child.progress.stages;
  const gaps = range(5).map(() => {
    rods.review.due = child.now.day;
    child.progress.sinceReview = 3;
    expect(child.round(stageOf("edge")).of).toBe("rods");
    return rods.review.gap;
  });
  expect(gaps).toEqual([6, 18, 54, 54, 54]);
  expect(child.round(stageOf("edge")).of).toBe("edge");

  child.child = new Simulation("always asks to be shown", 1).child;
  child.round(stageOf("rods"));
  expect(rods).toMatchObject({ review: { gap: 1 }, stuck: { help: 1 }, passed: expect.any(Number) });
});

it.each(STAGES)("a child who does as the path has said passes $id with no miss", (stage) => {
  const saved = isTaught(stage, "leave-room") ? savedForARoll(stage.rules) : 0;
  for (const seed of range(10)) {
    const child = new Simulation("knows it all", seed);
    child.child.choose = ({ multipliers, rolls, target }, { turn, total, face }) =>
      multipliers.findLast((by) => !isBust({ target }, total + face * by + saved * (rolls - turn - 1))) ??
      multipliers[0];
    const rounds = range(15).map(() => child.round(stage));
    expect(rounds.map(({ outcome }) => outcome)).toContain("passed");
    expect(rounds.filter((round) => round.missed > 0 || (saved === 0 && handIn(round).bust))).toEqual([]);
  }
});

it("helps a child whose choices keep the skill from coming up, or who misses it in games", () => {
  const timid = new Simulation("never multiplies", 1);
  expect(range(4).map(() => timid.round(stageOf("rods")).help)).toEqual([0, 0, 1, 2]);
  for (const [id, skill] of [
    ["swap", "stay-under"],
    ["tenths", "leave-room"],
  ]) {
    const progress = newProgress();
    const round = { of: id, focus: "carry", help: 0, brought: 0, chances: 0, missed: 0, misjudged: "stay-under" };
    for (const _ of range(2)) afterRound(progress, stageOf(id), round, now);
    expect(progress.stages[id].stuck).toEqual({ on: skill, help: 1 });
  }
  const bold = new Simulation("knows it all", 1);
  bold.child.choose = () => 10;
  expect(range(12).map(() => bold.round(stageOf("swap")).focus)).toContain("stay-under");
  const player = new Simulation("always asks to be shown", 1);
  player.match(stageOf("swap"));
  expect(player.round(stageOf("swap"))).toMatchObject({ help: 1, focus: "carry" });
});

it("treats a skipped stage that comes back as a passed one, and does not bring it back as it is passed", () => {
  const [child, stage] = [new Simulation("knows it all", 1), stageOf("tenths")];
  child.opening();
  const { tenths } = child.progress.stages;
  tenths.marks = { tenths: "111111111", carry: "111111111", "leave-room": "11111111" };
  const forgetful = new Simulation("always asks to be shown", 1);
  forgetful.progress = structuredClone(child.progress);
  forgetful.round(stage);
  expect(forgetful.progress.stages.tenths.stuck).toMatchObject({ help: 1 });
  tenths.review.due = 0;
  expect(child.round(stage).outcome).toBe("passed");
  expect(tenths.review.due).toBeGreaterThan(child.now.day);
});

it("gives no help for one slip, when a stage comes back or when a bust leaves no chance", () => {
  const [progress, stage] = [newProgress(), stageOf("swap")];
  const round = { of: "swap", focus: "carry", help: 0, brought: 2, chances: 2, missed: 1 };
  const own = Object.assign(stageIn(progress, "swap", now), { marks: { carry: "111111101" } });
  afterRound(progress, stage, round, now);
  afterRound(progress, stage, { ...round, brought: 0, chances: 0, missed: 0 }, now);
  Object.assign(own, { passed: 1, review: { due: 1, gap: 18 } });
  afterRound(progress, stage, round, now);
  expect([own.stuck, own.review]).toEqual([undefined, { due: 2, gap: 1 }]);
});

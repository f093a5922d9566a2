import { expect, it } from "vitest";
import { workAt } from "../../test/support/own-class.ts";
import { seededDie } from "../analysis/seeded.ts";
import { range } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { PRESETS } from "../games/target-100/presets.ts";
import { CHOICE_SKILLS, SKILLS } from "../learning/skills.ts";
import { STAGES } from "../learning/stages.ts";
import { Outcomes } from "../term/outcomes.ts";
import { assign, rollHomework } from "./assignment.ts";
import { Marker, resultsOf } from "./marking.ts";
import { paperFor } from "./paper.ts";

function practice(wish, seed, classRules = STANDARD_RULES) {
  const assignment = unwrap(assign({ kind: "rounds", count: 6, ...wish }, classRules));
  return { ...assignment, at: 0, rounds: unwrap(rollHomework(assignment, seededDie(assignment.rules.faces, seed))) };
}

const chancesIn = (record, choose?) => resultsOf(new Marker(record).mark(workAt(record, { choose })).timeline);

/** Takes the most that leaves so many of the smallest step for each roll to come. */
const saving = (each, rules) => (faces) => {
  let total = 0;
  return faces.map((face, turn) => {
    const saved = each * rules.multipliers[0] * (faces.length - turn - 1);
    const by = rules.multipliers.findLast((by) => total + face * by + saved <= rules.target) ?? rules.multipliers[0];
    total += face * by;
    return by;
  });
};

it.each([
  ...PRESETS.map(({ rules }) => rules),
  { ...STANDARD_RULES, rolls: 2 },
  { ...STANDARD_RULES, target: 500, multipliers: [1, 10, 100] },
])(
  "puts nine carries in six rounds of carrying practice, for any sensible player, in a class with %j",
  (classRules) => {
    for (const seed of range(15)) {
      const record = practice({ skill: "carry" }, seed, classRules);
      expect(new Set(record.rounds.map(({ faces }) => `${faces}`)).size).toBe(6);
      for (const choose of [undefined, ...[3.5, 5, 6].map((each) => saving(each, record.rules))])
        expect(chancesIn(record, choose).carry.length).toBeGreaterThanOrEqual(9);
    }
  },
);

it("gets fewer than nine from fair rolls, nearly always", () => {
  const enough = range(50).filter((seed) => (chancesIn(practice({ adding: true }, seed)).carry ?? []).length >= 9);
  expect(enough.length).toBeLessThan(5);
});

it.each(SKILLS)("gives enough chances at %s to judge it, on screen and on paper", (skill) => {
  for (const seed of range(5)) {
    const record = practice({ skill }, seed);
    expect(chancesIn(record)[skill].length).toBeGreaterThanOrEqual(8);
    // There are only so many dice to take ten times.
    expect(paperFor(record).questions.length).toBeGreaterThanOrEqual(skill === "ten-times" ? 3 : 6);
  }
});

it.each(STAGES)("brings up every skill of the stage $id, under its own rules", ({ id, skills, rules }) => {
  const record = practice({ stage: id }, 1);
  expect(record).toMatchObject({ rules, skill: skills[0] });
  expect(Object.keys(chancesIn(record))).toEqual(expect.arrayContaining([...skills]));
});

it.each(CHOICE_SKILLS)("lets no one button pass practice at %s, on screen or on paper", (skill) => {
  for (const seed of range(10)) {
    const record = practice({ skill }, seed);
    expect(new Set(paperFor(record).questions.map(({ multiplier }) => multiplier)).size).toBe(2);
    for (const by of [1, 10]) {
      const outcomes = new Outcomes({ ...record, id: "a" }, [{ id: 0 }]);
      const work = workAt(record, { choose: (faces) => faces.map(() => by) });
      outcomes.add({ record: { ...record, id: "a" }, works: new Map([[0, work]]) });
      const [{ now, opposite }] = outcomes.report();
      expect(now.state !== "secure" || opposite.length > 0).toBe(true);
    }
  }
});

it("asks what ten times each die is in practice at that, even of a child who never multiplies", () => {
  const { sums } = workAt(practice({ stage: "rods" }, 1), { choose: (faces) => faces.map(() => 1) });
  expect(sums).toHaveLength(18);
  expect(sums.filter(({ total, points }) => total !== 0 || points % 10 !== 0)).toEqual([]);
});

it("keeps a class's rules where they suit the skill, and refuses given rules that cannot show it", () => {
  for (const skill of ["ten-times", "ones", "tens", "carry", ...CHOICE_SKILLS])
    expect(practice({ skill }, 1).rules, skill).toEqual(STANDARD_RULES);
  // There is nearly always room here, so its opposite hardly comes up.
  expect(practice({ skill: "use-room" }, 1, { ...STANDARD_RULES, target: 200, rolls: 4 }).rules.target).toBe(100);
  expect(practice({ skill: "tenths" }, 1).rules.target).toBe(9.9);
  const refusal = (wish) => assign({ kind: "rounds", count: 1, ...wish }, STANDARD_RULES).error.why.id;
  expect(refusal({ skill: "tenths", rules: {} })).toBe("homework.no-chances");
  expect(refusal({ skill: "carry", stage: "swap" })).toBe("homework.stage");
});

// Simulated children. The benchmark prints the same figures for more of them.
import { expect, it } from "vitest";
import { Simulation, shareOfRival } from "../../test/support/learners.ts";
import { range } from "../core/lists.ts";
import { readMatch } from "./match.ts";
import { mayOpen } from "./opening.ts";
import { currentStage } from "./progress.ts";
import { RIVALS, rivalAt } from "./rivals.ts";
import { stageOf } from "./stages.ts";

const walks = (kind, count, plan) => range(count).map((seed) => new Simulation(kind, seed).walk(plan));
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

it.each(["guesses", "never multiplies", "always asks to be shown"])("one who %s passes and skips nothing", (kind) => {
  expect(walks(kind, 10, { sittings: 20, skips: true }).map(({ behind }) => behind)).toEqual(Array(10).fill(0));
});

it.each([
  ["never carries", "swap"],
  ["multiplies whenever it fits", "room"],
])("one who %s comes as far as %s, and no further", (kind, id) => {
  for (const { progress } of walks(kind, 3, { sittings: 20, skips: true })) expect(currentStage(progress).id).toBe(id);
});

it("a child who knows it all reaches the top in one sitting, with no star that they have not earned", () => {
  for (const child of walks("knows it all", 20, { sittings: 1, skips: true }))
    expect([child.behind, child.passed, child.sittings]).toEqual([12, 0, 1]);
});

it("an able child who slips once in 25 is not held back", () => {
  const sittings = walks("careless", 40, { sittings: 40, skips: true }).map((child) => child.sittings);
  expect(sittings.filter((count) => count <= 2).length).toBeGreaterThanOrEqual(36);
  const [careless, perfect] = ["careless", "knows it all"].map((kind) =>
    median(walks(kind, 5, { sittings: 40 }).map(({ rounds }) => rounds)),
  );
  expect(careless / perfect).toBeLessThan(1.25);
  const stages = walks("careless", 10, { sittings: 40 }).flatMap(({ progress }) => Object.values(progress.stages));
  expect(stages.filter(({ wasStuck }) => wasStuck).length / stages.length).toBeLessThan(0.08);
});

it("a typical learner has twenty sittings or more ahead, and gets there", () => {
  const children = walks("typical", 11, { sittings: 60, skips: true });
  expect(children.map(({ behind }) => behind)).toEqual(Array(11).fill(12));
  expect(median(children.map(({ sittings }) => sittings))).toBeGreaterThanOrEqual(20);
});

it("the opening questions cannot be tried until the luck comes", () => {
  const child = new Simulation("guesses", 1);
  expect(mayOpen(child.progress)).toBe(true);
  child.opening();
  expect(mayOpen(child.progress)).toBe(false);
  child.child = new Simulation("knows it all", 1).child;
  while (child.passed < 1) child.round(stageOf("rods"));
  expect(mayOpen(child.progress)).toBe(true);
});

it("each rival beats the one before in three to four games of five", () => {
  for (const [index, rival] of RIVALS.slice(1).entries()) {
    const share = shareOfRival(rival, RIVALS[index], 1000, 1);
    expect([share > 0.6, share < 0.78], rival).toEqual([true, true]);
  }
});

it("rivals follow a child up and down, and winning passes nothing", () => {
  const [child, stage] = [new Simulation("always asks to be shown", 1), stageOf("rods")];
  let form = 0;
  for (const _ of range(30)) {
    const match = child.match(stage);
    expect(match.rival).toBe(rivalAt(form));
    form = Math.max(0, Math.min(11, form + ({ 0: 1, 1: -1 }[readMatch(stage, match).position.winners] ?? 0)));
  }
  expect([child.progress.rivals.form, child.passed]).toEqual([form, 0]);
  expect(child.progress.rivals.beaten.length).toBeGreaterThan(2);
});

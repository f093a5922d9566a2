import { expect, it } from "vitest";
import { range } from "../../src/core/lists.ts";
import { beginMatch, stepInMatch } from "../../src/learning/match.ts";
import { mergeProgress } from "../../src/learning/merge.ts";
import { beginOpening } from "../../src/learning/opening.ts";
import { beginRound, rollInRound } from "../../src/learning/practice.ts";
import { currentStage } from "../../src/learning/progress.ts";
import { stageOf } from "../../src/learning/stages.ts";
import { worthOf } from "../../src/web/device/feats.ts";
import { readPersonFile } from "../../src/web/features/progress/person-file.ts";
import { asFile, asLink, load, newDevice } from "../support/device.ts";
import { Simulation } from "../support/learners.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));

/** Mia's device, with a round, a game and opening questions under way. */
function midway(sittings, seed = 1) {
  const [device, mia] = newDevice("Mia");
  const child = new Simulation("typical", seed).walk({ sittings });
  const { progress, chance } = child;
  // As large as real times and days are.
  const now = { time: 1.8e12, day: 20_800 };
  for (const part of [...Object.values(progress.stages), ...Object.values(progress.skills)]) part.at += now.time;
  for (const part of Object.values(progress.stages)) part.markedAt += now.time;
  const stage = currentStage(progress) ?? stageOf("room");
  beginMatch(progress, stage, now);
  stepInMatch(progress, stage, { kind: "roll", face: stage.rules.faces[0] }, now);
  beginRound(progress, stage, now);
  rollInRound(progress, stage, now, chance.pick);
  beginOpening(progress, now, chance.pick);
  mia.path = plain(progress);
  return { device, mia, child };
}

it("a copy carries the path whole, from any point of it, and fits a QR code", () => {
  for (const seed of range(6)) {
    const { device, mia } = midway(1 + seed * 7, seed);
    for (const write of [asFile, asLink])
      expect(plain(load(newDevice()[0], write(device, mia)).path)).toEqual({ ...mia.path, sinceReview: 0 });
    expect(asLink(device, mia).length).toBeLessThan(2000);
  }
});

it("two devices keep each star, take each skill's later chances, and load twice as once", () => {
  const { device, mia } = midway(6);
  const [tablet] = newDevice();
  const there = load(tablet, asFile(device, mia));
  delete there.path.stages.edge.passed;
  there.path.stages.edge.at += 1000;
  there.path.skills.ones = { at: 2e12, marks: "000" };
  there.path.stages.tenths = { at: 1, markedAt: 1, marks: {}, missed: 0, poorRounds: 0, skipped: true };
  const { passed } = mia.path.stages.edge;
  const once = plain(load(device, asFile(tablet, there)).path);
  expect(once).toMatchObject({
    stages: { edge: { passed }, tenths: { skipped: true } },
    skills: { ones: { marks: "000" } },
  });
  expect(plain(load(device, asFile(tablet, there)).path)).toEqual(once);
});

it("loses no ticks to a device on which a round was only begun", () => {
  const [phone, tablet] = range(2).map(() => new Simulation("knows it all", 1));
  phone.round(stageOf("rods"));
  beginRound(tablet.progress, stageOf("rods"), { time: 2e12, day: 1 });
  for (const { stages } of [
    mergeProgress(phone.progress, tablet.progress),
    mergeProgress(tablet.progress, phone.progress),
  ])
    expect(stages.rods).toMatchObject({ marks: { "ten-times": expect.stringMatching(/^11/) }, round: { faces: [] } });
});

it("keeps the ticks of the device on which a stage went further, though the other was used last", () => {
  const [phone, tablet] = range(2).map(() => new Simulation("knows it all", 1));
  const stage = stageOf("tens");
  for (const child of [phone, phone, tablet]) child.round(stage);
  tablet.progress.stages.tens.markedAt = 2e12;
  expect(tablet.progress.stages.tens.marks).not.toEqual(phone.progress.stages.tens.marks);
  for (const both of [mergeProgress(phone.progress, tablet.progress), mergeProgress(tablet.progress, phone.progress)])
    expect(both.stages.tens.marks).toEqual(phone.progress.stages.tens.marks);
});

it("keeps later ticks, though the other device had more chances, which help has thrown away", () => {
  const child = new Simulation("knows it all", 1);
  child.round(stageOf("rods"));
  const { rods } = child.progress.stages;
  const helped = { ...child.progress, stages: { rods: { ...rods, markedAt: 1, marks: {}, chances: 99 } } };
  expect(mergeProgress(helped, child.progress).stages.rods.marks).toEqual(rods.marks);
});

it("changes no stage for an earlier copy of either device, once they have been joined and played on", () => {
  for (const seed of range(120)) {
    const child = new Simulation("slow", seed);
    const stage = stageOf("rods");
    const start = plain(child.progress);
    function play() {
      child.round(stage);
      return plain(child.progress);
    }
    const copies = range(3 + (seed % 6)).map(play);
    child.progress = start;
    child.progress = plain(mergeProgress(copies.at(-1), play()));
    const now = play();
    for (const copy of copies) expect(mergeProgress(now, copy).stages.rods.marks).toEqual(now.stages.rods.marks);
  }
});

it("changes no stage for an earlier copy of the same child, however often help has come since", () => {
  const child = new Simulation("slow", 1);
  const copies = [];
  for (const _ of range(120)) {
    child.round(currentStage(child.progress));
    const now = plain(child.progress);
    for (const copy of copies.slice(-8)) expect(plain(mergeProgress(now, copy).stages)).toEqual(now.stages);
    copies.push(now);
  }
});

it.each([
  ["a face that the die lacks", ({ round }) => round.faces.splice(0, 1, 77)],
  ["a question with no choice", ({ round }) => Object.assign(round, { owed: "open" })],
  ["more choices than rolls", ({ round }) => round.made.push(1, 1)],
  ["a game that cannot be played", ({ match }) => Object.assign(match, { moves: "77x10" })],
  ["a game's question with no choice", ({ match }) => Object.assign(match, { owed: "open" })],
])("a copy with %s is refused", (_, spoil) => {
  const { device, mia } = midway(3);
  spoil(mia.path.stages[currentStage(mia.path).id]);
  expect(readPersonFile(asFile(device, mia))).toMatchObject({ ok: false, error: { code: "damaged" } });
});

it("a stage is worth keeping a copy of", () => {
  expect(worthOf(midway(6).mia)).toBeGreaterThan(worthOf(midway(1).mia));
});

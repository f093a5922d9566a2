import { expect, it } from "vitest";
import { range } from "../core/lists.ts";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { takeStep } from "./homework.ts";
import { Marker, resultsOf } from "./marking.ts";
import { latestSpell } from "./skill-history.ts";
import { SkillLog } from "./skill-log.ts";
import { withAnswer } from "./sums.ts";

const LESSON = { kind: "live", at: 0, rules: STANDARD_RULES, rounds: [] };
const TENTHS = { rules: { ...STANDARD_RULES, target: 9.9, multipliers: [0.1, 1] } };
const times = (count, item) => range(count).map(() => item);
const [DROPPED, CARRIED] = [
  [48, 5, 43, 53],
  [48, 5, 53],
];

/** Each piece is its sums, as total, points and answers, with whatever differs from a standard lesson. */
function reportOn(...pieces) {
  const log = new SkillLog();
  for (const [at, [given, more]] of pieces.entries()) {
    const record = { ...LESSON, at, ...more };
    const work = { choices: [], sums: given.map(([total, points, ...answers]) => ({ total, points, answers })) };
    log.add(record, new Marker(record).mark(work));
  }
  return log.report();
}
const needs = (...pieces) => reportOn(...pieces).needs;

it("gives a choice's chances, and none for one that was missed, came after a bust, or knew the rolls", () => {
  const results = (made, round = {}, kind = "live") =>
    resultsOf(
      new Marker({ ...LESSON, kind, rounds: [{ faces: [6, 5, 1, 1, 1, 1], ...round }] }).mark({
        choices: [made],
        sums: [],
      }).timeline,
    );
  expect(results([...times(5, null), 1])).toEqual({ "use-room": [false] });
  expect(results([10, 10, 1, 1, 1, 1])).toEqual({ "stay-under": [false] });
  expect(results([10, 1])).toEqual({ "stay-under": [true] });
  expect(results(times(6, null))).toEqual({});
  expect(results([10, 10], { replay: true })).toEqual({});
  expect(results([10, 10, 1, 1, 1, 1], {}, "boards")).toEqual({});
});

it("names a slip that comes twice in a skill, and otherwise just adding", () => {
  expect(needs([[[40, 3, 70, 7, 34, 403]]])).toEqual([]);
  expect(needs([[[40, 3, 70, 43]]], [[[20, 5, 70, 25]]])).toMatchObject([{ kind: "wrong-column", skill: "ones" }]);
  expect(
    needs([
      [
        [40, 3, 70],
        [40, 3, 7],
        [40, 3, 99],
      ],
    ]),
  ).toMatchObject([{ kind: "adding", count: 3, outOf: 3 }]);
  expect(needs([times(2, [40, 3, 70, 403])])).toMatchObject([{ kind: "wrong-column" }]);
});

it("takes a missed carry for one, although the number also fits another slip", () => {
  expect(
    needs([
      [
        [1.4, 0.6, 1.1],
        [1.5, 0.5, 1.1],
      ],
      TENTHS,
    ]),
  ).toMatchObject([{ kind: "no-carry", sums: times(2, { answers: [{ slip: "digits-added" }] }) }]);
});

it("makes one need of a misunderstanding that shows in several skills, with one skill's true figures", () => {
  const sideBySide = [...times(2, [40, 3, 403]), [40, 3, 43], ...times(3, [12, 30, 1230]), ...times(2, [48, 5, 485])];
  expect(needs([sideBySide])).toMatchObject([
    { kind: "joined", skill: "tens", alsoIn: ["carry", "ones"], count: 3, outOf: 3 },
  ]);
  expect(needs([[...times(5, [4.1, 1, 5.1]), ...times(4, [4.8, 0.5, 4.3])], TENTHS])).toMatchObject([
    { kind: "no-carry", skill: "carry", alsoIn: ["tenths"], count: 4, outOf: 4 },
  ]);
});

it("lets no homework of unknown date end a need", () => {
  const state = (...pieces) => reportOn(...pieces).skills.carry.state;
  const [wrong, right, homework] = [times(6, DROPPED), times(10, CARRIED), { kind: "rounds", dueAt: 5 }];
  expect(state([wrong, homework], [right])).toBe("needs-help");
  expect(state([right, homework], [wrong])).toBe("needs-help");
  expect(state([wrong, homework], [right, { at: 6 }])).toBe("secure");
  expect(state([wrong], [right, homework])).toBe("secure");
});

it("dates homework that is taken up again after a break, also if an earlier release began it", () => {
  const HOUR = 3_600_000;
  const record = { ...LESSON, kind: "rounds", dueAt: 99 * HOUR, rounds: [{ faces: [1, 1, 1, 1, 1, 1] }] };
  let work = { choices: [[1, 1]], sums: [] };
  for (const [step, hours] of [
    [2, 1],
    [3, 1.5],
    [4, 50],
    [5, 50],
  ])
    work = takeStep(record, work, { step, multipliers: [1] }, hours * HOUR).value;
  const sums = range(6).map((turn) => ({ round: 0, turn, total: 48, points: 5, answers: [turn < 2 ? 43 : 53] }));
  const marks = new Marker(record).mark({ ...work, sums });
  expect(marks.timeline.map(([time, { carry }]) => [time, carry.length])).toEqual([
    [null, 2],
    [HOUR, 2],
    [50 * HOUR, 2],
  ]);
  const log = new SkillLog();
  log.add(record, marks);
  expect(log.report().skills.carry.latest).toEqual([false, false, true, true, true, true]);
});

it("takes a sum that is set again after a restart for the same one, unless there was a break", () => {
  const asked = { round: 0, turn: 1, total: 6, points: 5 };
  const sums = [{ ...asked, answers: [1], undone: { at: 0, replay: false } }];
  const again = (time) => withAnswer(STANDARD_RULES, sums, asked, 11, [[0, time]]).map(({ answers }) => answers);
  expect([again(60_000), again(86_400_000)]).toEqual([[[1, 11]], [[1], [11]]]);
});

it("counts a sum once, however often its round is replayed", () => {
  const rounds = range(6).map((round) => ({ faces: [6, 5], replay: round > 0 }));
  const sums = range(6).map((round) => ({ round, turn: 1, total: 6, points: 5, answers: round ? [11] : [1, 11] }));
  const { timeline } = new Marker({ ...LESSON, rounds }).mark({ choices: [], sums });
  expect(resultsOf(timeline)).toEqual({ carry: [false] });
});

it("finds when a skill last came to need help, and the chances since", () => {
  const spell = (...all) =>
    latestSpell(all.map((marks, time) => ({ time, lesson: time, results: [...marks].map((mark) => mark === "+") })));
  expect(spell("+++", "-+++")).toBeUndefined();
  expect(spell("------", "")).toMatchObject({ began: { time: 0 }, stood: { right: 0, chances: 6 }, since: [] });
  expect(spell("+", "---", "-", "++")).toMatchObject({ began: { time: 1 }, since: [false, true, true] });
  expect(spell("--", "++++++++++", "----", "+")).toMatchObject({
    began: { time: 2 },
    stood: { right: 6 },
    since: [true],
  });
});

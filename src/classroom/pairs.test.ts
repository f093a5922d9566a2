import { expect, it } from "vitest";
import { seededWords } from "../analysis/seeded.ts";
import { range } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { target100 } from "../games/target-100/referee.ts";
import { targetSolver } from "../games/target-100/solver.ts";
import { ClassMarks } from "../term/report.ts";
import { decideClass } from "./decide.ts";
import { evolveClass } from "./evolve.ts";
import { openSum, PAIRS_LAST_MS, pairOf, pairWorkIn } from "./pairs.ts";
import { makeSnapshot, readSnapshot } from "./snapshot.ts";
import { newClass } from "./state.ts";
import { stuckIn } from "./stuck.ts";

const rightly = ({ total, points }) => total + points;

function paired(pairs, rules = STANDARD_RULES) {
  const nextWord = seededWords(1);
  const room = {
    state: newClass(rules),
    now: 0,
    attempt: (command) => decideClass(room.state, { beat: room.state.beat, ...command }, nextWord, room.now),
    act(command) {
      const event = unwrap(room.attempt(command));
      if (event) room.state = evolveClass(room.state, event);
    },
    pair: (pupil) => pairOf(room.state.pairPlay.pairs, pupil),
    moveOf: (pupil, move) => ({
      ...{ act: "pair-move", pupil, move },
      ...{ game: room.pair(pupil).game, step: room.pair(pupil).steps.length },
    }),
    move: (pupil, ...moves) => moves.map((move) => room.act(room.moveOf(pupil, move))),
    answer(pupil, total) {
      const open = openSum(room.state, room.pair(pupil), pupil);
      const { game } = room.pair(pupil);
      if (open) room.act({ act: "pair-answer", pupil, game, step: open.step, meant: [total(open.asked, pupil)] });
    },
    playOut(pupil, choose, total = rightly) {
      while (room.pair(pupil).position.toMove !== null) {
        room.move(pupil, "roll");
        const { position, pupils } = room.pair(pupil);
        room.move(pupil, choose(position, pupils[position.toMove]));
        room.answer(pupils[position.toMove], total);
      }
      room.move(pupil, "again");
    },
    report(change = (lesson) => lesson) {
      const marks = new ClassMarks(room.state.pupils);
      marks.add(change(pairWorkIn(room.state)));
      return marks.report();
    },
  };
  room.act({ act: "enrol", labels: pairs.flat().map((id) => `Pupil ${id}`), asNames: true });
  room.act({ act: "switch", switches: { adding: true } });
  room.act({ act: "pair", pairs });
  return room;
}

const inTwos = (count) => range(count).map((pair) => [2 * pair, 2 * pair + 1]);

it.each([STANDARD_RULES, { ...STANDARD_RULES, multipliers: [1, 5, 10] }])(
  "counts no choice of perfect play against an opponent as a miss, with $multipliers",
  (rules) => {
    const room = paired(inTwos(20), rules);
    const { best } = targetSolver(target100(rules));
    for (const pair of range(20)) for (const _ of range(3)) room.playOut(2 * pair, best);
    for (const pupil of room.report()) {
      expect(pupil).toMatchObject({ needs: [], bold: 0, timid: 0, bust: 0, unanswered: 0 });
      expect(pupil.choices).toBeGreaterThan(10);
    }
    // Marked as if they had played alone, the same choices would name some of them.
    const alone = ({ rounds, ...work }) => ({ ...work, rounds: rounds.map(({ faces }) => ({ faces })) });
    const marked = room.report(({ record, works }) => ({
      record,
      works: new Map([...works].map(([id, work]) => [id, alone(work)])),
    }));
    expect(marked.filter(({ needs }) => needs.length > 0).length).toBeGreaterThan(0);
  },
);

it("names one who never carries, one who never multiplies and one who always does, but not their partners", () => {
  const room = paired(inTwos(3));
  const { best } = targetSolver(target100());
  const choose = (position, pupil) => ({ 3: "x1", 4: "x10" })[pupil] ?? best(position);
  const total = ({ total, points }, pupil) =>
    total + points - (pupil === 0 && (total % 10) + (points % 10) > 9 ? 10 : 0);
  for (const pupil of [0, 2, 4]) for (const _ of range(3)) room.playOut(pupil, choose, total);
  const kinds = room.report().map(({ needs }) => needs.map(({ kind }) => kind));
  expect(kinds).toEqual([["no-carry"], [], [], ["timid"], expect.arrayContaining(["bust"]), []]);
});

it("marks only the sums under rules that are too heavy to solve", () => {
  const room = paired(inTwos(1), { ...STANDARD_RULES, target: 300, rolls: 10 });
  room.playOut(0, () => "x1");
  for (const pupil of room.report())
    expect(pupil).toMatchObject({ choices: 0, needs: [], sums: expect.toSatisfy(Boolean) });
});

it("lets a pupil with no partner play the computer to the end, which leaves no work of its own", () => {
  const room = paired([[0]]);
  room.playOut(0, () => "x1");
  expect(room.pair(0).won).toEqual([0, 1]);
  expect([...room.state.pairPlay.works.keys()]).toEqual([0]);
  expect(room.report()).toMatchObject([{ sums: 12, rightFirstTime: 12 }]);
});

it("keeps a game whose pair stays the same, and gives the computer to one whose partner goes", () => {
  const room = paired([[1, 0], [2, 3], [4, 5], [6, 7], [8]]);
  for (const pupil of [0, 2, 4, 6, 8]) room.move(pupil, "roll", "x1", "roll", "x1");
  room.act({ act: "remove", pupil: 2 });
  room.act({ act: "leave-out", pupil: 5 });
  room.act({ act: "erase", pupil: 6 });
  const boards = () => room.state.pairPlay.pairs.map(({ pupils, steps }) => `${pupils}: ${steps.length}`);
  expect(boards()).toEqual(["0,1: 4", "3: 0", "4: 0", "7: 0", "8: 8"]);
  room.act({
    act: "pair",
    pairs: [
      [8, 3],
      [1, 0],
      [7, 4],
    ],
  });
  expect(boards()).toEqual(["0,1: 4", "3,8: 0", "4,7: 0"]);
  expect([...room.state.pairPlay.works.keys()].sort()).toEqual([0, 1, 2, 3, 4, 5, 7, 8]);
  const refusals = [[[0, 2]], [[0, 6]], [[0, 99]], [[0, 1], [1]]].map(
    (pairs) => room.attempt({ act: "pair", pairs }).error.code,
  );
  expect(refusals).toEqual(["no-such-pupil", "no-such-pupil", "no-such-pupil", "bad-input"]);
});

it("comes through a snapshot whole", () => {
  const room = paired([[0, 1], [2]]);
  room.playOut(0, () => "x10");
  room.move(0, "roll", "x1", "roll");
  room.move(2, "roll", "x10");
  expect(readSnapshot(JSON.parse(JSON.stringify(makeSnapshot(room.state))))).toEqual(room.state);
});

it("holds the lesson while it lasts, and lapses if nobody ends it", () => {
  const room = paired(inTwos(1));
  const tries = () =>
    [room.attempt({ act: "roll" }), room.attempt(room.moveOf(0, "roll"))].map(({ error }) => error?.code);
  expect(tries()).toEqual(["in-pairs", undefined]);
  room.now = PAIRS_LAST_MS;
  expect(tries()).toEqual([undefined, "stale-step"]);
});

it("starts no game that could take a pupil past 50 rounds", () => {
  const room = paired(inTwos(1), { ...STANDARD_RULES, rolls: 1 });
  const rounds = () => room.state.pairPlay.works.get(0)?.rounds.length ?? 0;
  while (rounds() < 48) room.playOut(0, () => "x1");
  expect(room.attempt(room.moveOf(0, "roll")).error.code).toBe("class-spent");
  expect(rounds()).toBeLessThanOrEqual(50);
});

it("has a pupil stuck until they are right, however many tries that takes, or until the next roll", () => {
  const room = paired(inTwos(1));
  const stuck = () => stuckIn(room.state, 0).map(({ pupil, answers }) => [pupil, answers.length]);
  room.move(1, "roll", "x1");
  for (const wrong of range(10)) room.answer(0, () => 100 + wrong);
  expect(stuck()).toEqual([[0, 8]]);
  room.answer(0, rightly);
  expect(stuck()).toEqual([]);
  room.move(1, "roll", "x1");
  room.answer(1, () => 100);
  expect(stuck()).toEqual([[1, 1]]);
  room.move(1, "roll");
  expect(stuck()).toEqual([]);
});

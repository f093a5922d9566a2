import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededDie, seededWords } from "../analysis/seeded.ts";
import { range } from "../core/lists.ts";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { PRESETS } from "../games/target-100/presets.ts";
import { SoloSolver } from "../games/target-100/solo.ts";
import { pictureOf } from "../people/nicknames.ts";
import { rollHomework } from "./assignment.ts";
import { decideClass } from "./decide.ts";
import { evolveClass } from "./evolve.ts";
import { Marker } from "./marking.ts";
import { makeSnapshot, readSnapshot } from "./snapshot.ts";
import { scoreIn } from "./standings.ts";
import { newClass } from "./state.ts";
import { workIn } from "./work.ts";

const nextWord = seededWords(1);
const attempt = (state, command) => decideClass(state, { beat: state.beat, ...command }, nextWord, 0);
function after(start, ...commands) {
  return commands.reduce((state, command) => {
    const { value, error } = attempt(state, typeof command === "function" ? command(state) : command);
    if (error) throw new Error(error.code);
    return value ? evolveClass(state, value) : state;
  }, start);
}
const join = { act: "join", key: "key" };
const [reveal, retract, restart] = ["reveal", "retract", "restart"].map((act) => ({ act }));
const roll = (face) => ({ act: "roll", face });
const tens =
  (pupil) =>
  ({ beat }) => ({ act: "choose", pupil, multiplier: 10, beat });
const answer =
  (number) =>
  ({ beat }) => ({ act: "answer", pupil: 0, meant: [number], beat });
const start = after(newClass({ ...STANDARD_RULES, rolls: 2 }), join, join);

describe("a live lesson", () => {
  it("is not put away from a tab that has fallen behind", () => {
    expect(attempt(after(start, roll(5)), { act: "next-lesson", beat: start.beat }).error.code).toBe("stale-beat");
  });

  it("does not count a pupil who is bust among those who made no choice", () => {
    const three = after(newClass({ ...STANDARD_RULES, rolls: 3 }), join, join);
    const { round } = after(three, roll(6), tens(0), reveal, roll(6), tens(0), reveal, roll(1), reveal);
    expect(round.splits.map(({ missing }) => missing)).toEqual([1, 1, 1]);
  });

  it("removes nobody twice", () => {
    const gone = after(start, { act: "remove", pupil: 1 });
    expect(attempt(gone, { act: "remove", pupil: 1 }).error.code).toBe("no-such-pupil");
  });

  it("takes no more typed totals after 50,000 events, and still goes on", () => {
    const long = { ...after(start, roll(5), tens(0)), seq: 50_000 };
    expect(attempt(long, answer(50)(long)).error.code).toBe("class-spent");
    expect(attempt(long, reveal).ok).toBe(true);
  });

  it("is, after a wrong face is corrected or a round restarted, as if that had not been", () => {
    const first = [roll(5), tens(0), reveal];
    const last = [roll(3), tens(1), reveal];
    const played = (...commands) => ({ ...after(start, ...commands).round, rolledOn: null });
    expect(played(...first, roll(6), tens(0), reveal, retract, ...last)).toEqual(played(...first, ...last));
    expect(played(roll(1), reveal, retract, ...first, ...last)).toEqual(played(...first, ...last));
    expect(played(...last, roll(2), restart, ...first, ...last)).toEqual(played(...first, ...last));
    expect(scoreIn(after(start, ...first, ...last, restart), 0)).toEqual({ wins: 0, points: 0 });
  });

  it("takes a sum only for a choice on the roll on show", () => {
    const code = (...commands) => {
      const state = after(start, ...commands);
      return attempt(state, answer(1)(state)).error?.code;
    };
    expect(code(roll(4), tens(0))).toBeUndefined();
    expect(code(roll(4), tens(0), reveal)).toBeUndefined();
    expect([code(roll(4)), code(roll(4), reveal)]).toEqual(["no-sum", "no-sum"]);
    expect([code(), code(roll(4), tens(0), reveal, roll(2), retract)]).toEqual(["stale-beat", "stale-beat"]);
  });

  it("keeps each different answer once, up to the right one, and at most eight", () => {
    const given = (...numbers) => after(start, roll(4), tens(0), ...numbers.map(answer)).sums.get(0)[0].answers;
    expect(given(4, 4, 400, 40, 41)).toEqual([4, 400, 40]);
    expect(given(...range(20))).toHaveLength(8);
  });

  it("deals in only those who have come, and a new lesson starts with nobody", () => {
    const next = after(start, roll(1), reveal, { act: "next-lesson", rules: { rolls: 3 } });
    expect(next).toMatchObject({ number: 2, rules: { rolls: 3 }, past: [] });
    expect([
      ...after(next, { act: "arrive", pupil: 1 }, { act: "remove", pupil: 0 }, roll(1)).round.players.keys(),
    ]).toEqual([1]);
  });

  it("does not pass an erased winner's round to the runner-up", () => {
    const erased = after(start, roll(5), tens(0), reveal, roll(1), reveal, { act: "erase", pupil: 0 });
    for (const state of [erased, after(erased, { act: "next-round" })]) {
      expect(scoreIn(state, 1)).toEqual({ wins: 0, points: 6 });
      expect([...workIn(state).works.keys()]).toEqual([1]);
    }
  });

  it("comes back whole from a snapshot, at any point", () => {
    const command = fc.constantFrom(
      { act: "roll" },
      reveal,
      reveal,
      retract,
      { act: "next-round" },
      join,
      tens(0),
      answer(3),
    );
    fc.assert(
      fc.property(fc.array(command, { minLength: 40, maxLength: 60 }), (commands) => {
        const state = commands.reduce(
          (before, each) =>
            attempt(before, typeof each === "function" ? each(before) : each).ok ? after(before, each) : before,
          start,
        );
        expect(readSnapshot(JSON.parse(JSON.stringify(makeSnapshot(state))))).toEqual(state);
      }),
      { numRuns: 30 },
    );
  });
});

describe("marking", () => {
  const marker = (rounds, rules = STANDARD_RULES) =>
    new Marker({ kind: "live", rules, rounds: rounds.map((faces) => ({ faces })) });
  const marks = (faces, made) => marker([faces]).mark({ choices: [made], sums: [] });

  it("names each misjudgement, and what it cost", () => {
    const last = (faces, made) => marks(faces, made).poorChoices.at(-1);
    expect(last([6, 1, 1, 1, 1, 3], [10, 1, 1, 1, 1, 1])).toMatchObject({
      kind: "timid",
      total: 64,
      chose: 3,
      best: 30,
      cost: 27,
      rollsLeft: 0,
    });
    expect(last([6, 1, 1, 1, 1, 4], [10, 1, 1, 1, 1, 10])).toMatchObject({ kind: "bust", chose: 40, cost: 68 });
    expect(last([6, 4], [10, 10])).toMatchObject({ kind: "bust", total: 60, rollsLeft: 4 });
    expect(last([6, 3], [10, 10])).toMatchObject({ kind: "bold" });
  });

  it("judges neither a missed choice, nor one that made no difference", () => {
    expect(marks([1, 1, 1, 1, 1, 6], Array(6).fill(null)).tally).toMatchObject({ choices: 0, timid: 0, missed: 6 });
    expect(marks([6, 6, 6, 6], [10, 10, 10, 10]).tally).toMatchObject({ choices: 2, bust: 1 });
    expect(marks([6, 6, 6], [10, 10, null]).tally.missed).toBe(0);
  });

  it.each(PRESETS)("finds no fault with best play, however it ends, under preset %#", ({ rules }) => {
    const die = seededDie(rules.faces, 2);
    const rounds = range(200).map(() => range(rules.rolls).map(die));
    const hands = rounds.map((faces) => new SoloSolver(rules).play(faces));
    const choices = hands.map(({ turns }) => turns.map(({ multiplier }) => multiplier));
    expect(marker(rounds, rules).mark({ choices, sums: [] }).poorChoices).toEqual([]);
  });
});

it("sets no boards that cannot be finished", () => {
  const rules = { ...STANDARD_RULES, target: 5 };
  expect(rollHomework({ kind: "boards", rules, count: 3 }, seededDie(rules.faces, 1)).error.code).toBe("bad-rules");
});

it("gives each of forty pupils a picture of their own", () => {
  const names = after(start, ...Array(38).fill(join)).pupils.map(({ name }) => name);
  expect(new Set(names.map(pictureOf).filter((picture) => /^\p{Emoji_Presentation}$/u.test(picture))).size).toBe(40);
  expect(names.map(pictureOf)).not.toContain(pictureOf("Ann"));
});

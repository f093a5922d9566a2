import fc from "fast-check";
import { expect, it } from "vitest";
import { seededWords } from "../analysis/seeded.ts";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { decideClass } from "./decide.ts";
import { evolveClass } from "./evolve.ts";
import { closestTotal, scoreIn } from "./standings.ts";
import { newClass, phaseOf } from "./state.ts";

const finishedRounds = (state) => (phaseOf(state) === "over" ? [...state.past, state.round] : state.past);

const nextWord = seededWords(1);
const attempt = (state, command) => decideClass(state, { beat: state.beat, ...command }, nextWord, 0);
const after = (start, ...commands) =>
  commands.reduce((state, command) => {
    const { value } = attempt(state, command);
    return value === null ? state : evolveClass(state, value);
  }, start);

const join = (name?) => ({ act: "join", key: "key", name });
const roll = (face) => ({ act: "roll", face });
const tens = (pupil) => ({ act: "choose", pupil, multiplier: 10 });
const remove = (pupil) => ({ act: "remove", pupil });
const readmit = (pupil) => ({ act: "readmit", pupil });
const reveal = { act: "reveal" };
const turnOn = (name) => ({ act: "switch", switches: { [name]: true } });
const start = after(newClass({ ...STANDARD_RULES, rolls: 2 }), turnOn("typedNames"), join("Ann"), join("Ben"));
const totals = ({ round }) => Object.fromEntries([...round.players].map(([id, { hand }]) => [id, hand.total]));

it("never changes a finished round, or takes away a win, unless the teacher corrects it", () => {
  const pupil = fc.nat(2);
  const command = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom({ act: "roll" }, reveal, { act: "next-round" }) },
    fc.constantFrom(join(), { act: "retract" }),
    ...[tens, remove, readmit].map((make) => pupil.map(make)),
  );
  const wins = (state) => new Map(state.pupils.map(({ id }) => [id, scoreIn(state, id).wins]));
  fc.assert(
    fc.property(fc.array(command, { minLength: 80, maxLength: 120 }), (commands) => {
      let state = start;
      for (const each of commands) {
        if (!attempt(state, each).ok || (each.act === "retract" && phaseOf(state) === "over")) continue;
        const [next, finished] = [after(state, each), finishedRounds(state)];
        expect(finishedRounds(next).slice(0, finished.length)).toEqual(finished);
        if (each.act !== "reveal") expect([...wins(next)]).toEqual(expect.arrayContaining([...wins(state)]));
        state = next;
      }
    }),
    { numRuns: 30 },
  );
});

it("gives a pupil their hand and their choice back within the round", () => {
  const playing = after(start, roll(5), tens(0), reveal, roll(4), tens(0));
  expect(after(playing, remove(0), readmit(0))).toEqual({ ...playing, seq: playing.seq + 2 });
  expect(totals(after(start, remove(0), roll(5), readmit(0), tens(0), reveal))).toEqual({ 0: 50, 1: 5 });
});

it("adds as is the rolls that a pupil was out for, and leaves them out of the class's split", () => {
  const state = after(start, roll(5), remove(0), reveal, readmit(0), roll(4), tens(0), reveal);
  expect(state.round.players.get(0)).toMatchObject({ hand: { total: 45 }, missed: [0] });
  expect(state.round.splits[0]).toEqual({ counts: [0, 0], missing: 1 });
});

it("gives no part in a round to a pupil who was out when it ended", () => {
  const state = after(start, roll(5), tens(0), reveal, roll(4), tens(0), remove(0), reveal, readmit(0));
  expect([totals(state), closestTotal(state.round)]).toEqual([{ 1: 9 }, 9]);
  expect(totals(after(state, { act: "next-round" }, roll(1), reveal))).toEqual({ 0: 1, 1: 1 });
});

it("takes no choice from a removed pupil", () => {
  expect(attempt(after(start, roll(5), remove(0)), tens(0)).error.code).toBe("removed");
});

it("numbers a returning pupil whose name was taken meanwhile", () => {
  const state = after(start, remove(0), join("ANN"), join("Ann 2"), readmit(0));
  expect(state.pupils.map(({ name }) => name)).toEqual(["Ann 3", "Ben", "ANN", "Ann 2"]);
});

it("lets a pupil back into a locked class, but not into a full one, and only once", () => {
  expect(attempt(after(start, remove(0), turnOn("locked")), readmit(0)).ok).toBe(true);
  const full = after(start, remove(0), ...Array(249).fill(join()));
  expect([0, 1, 999].map((pupil) => attempt(full, readmit(pupil)).error.code)).toEqual([
    "class-full",
    "not-removed",
    "no-such-pupil",
  ]);
});

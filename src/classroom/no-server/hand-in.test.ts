import fc from "fast-check";
import { expect, it } from "vitest";
import { DAY, MONDAY, OwnClassRig, workAt } from "../../../test/support/own-class.ts";
import { range } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { LETTERS } from "../codes.ts";
import { withCheck } from "../letters.ts";
import { findHandIns, MAX_HAND_IN_LETTERS, readHandIn, replay, turnsIn, writeHandIn } from "./hand-in.ts";
import { MAX_AT_ONCE, MAX_PASTE, takeHandIns } from "./intake.ts";
import { finishedIn, termOf } from "./marked.ts";
import { mergeClasses } from "./merge.ts";
import { deleteHomework, homeworkIn, moveDeadline } from "./own-class.ts";

const NAMES = ["Ann", "Ben", "Cy"];
const outByOne = (total, points) => [total + points + 1, total + points];
const wrapped = (text, width, end) => text.replace(new RegExp(`.{${width}}`, "g"), `$&${end}`);
const lettersOf = (text) => text.split("-")[2];

it("gives the teacher just the work that was done, whatever numbers were typed", () => {
  const rig = new OwnClassRig(NAMES);
  const wishes = [
    {},
    { kind: "boards" },
    { stage: "tenths" },
    { stage: "rods" },
    { rules: { multipliers: [1, 2, 5, 10] } },
  ];
  const records = wishes.map((wish) => unwrap(homeworkIn(rig.set(wish))));
  const answer = fc.oneof(fc.nat(200), fc.double({ min: 0, max: 1e30, noNaN: true }).map(Math.abs));
  fc.assert(
    fc.property(
      fc.constantFrom(...records),
      fc.array(answer, { maxLength: 10 }),
      fc.integer({ min: 1, max: 14 }),
      (record, typed, steps) => {
        const work = workAt(record, { answers: () => typed, steps });
        const text = writeHandIn({
          code: record.id,
          pupil: 2,
          serial: 9,
          lastStepAt: MONDAY + DAY,
          turns: turnsIn(record, work),
        });
        expect(unwrap(replay(record, readHandIn(text)))).toEqual(work);
      },
    ),
  );
});

it("has room for the longest work, and is short for ordinary work", () => {
  const rig = new OwnClassRig(NAMES);
  const answers = () => range(9).map((each) => (1.2345678901234567 + each) * 1e-6);
  const longest = rig.handIn(rig.set({ count: 12, rules: { rolls: 10, target: 600 } }), 0, { answers });
  expect(longest.length).toBeGreaterThan(MAX_HAND_IN_LETTERS / 2);
  expect(rig.outcomes(longest)).toEqual(["taken"]);
  expect(rig.handIn(rig.set({ skill: "carry", count: 6 }), 0).length).toBeLessThan(220);
});

it.each([
  [
    "a form's column",
    (texts) => `Timestamp,Name,Work\r\n${texts.map((text) => `1/5/2027,"Lee, Ann","${text}"`).join("\r\n")}`,
  ],
  ["cells with nothing between", (texts) => texts.join("")],
  [
    "wrapped and quoted e-mails",
    (texts) =>
      texts
        .map((text) => `Hi, my friend and I did Brink homework\n> > ${wrapped(text, 7, "\n> > ")}\nSent from my phone`)
        .join("\n"),
  ],
  [
    "quoted-printable mail",
    (texts) =>
      texts.map((text) => wrapped(`https://x.example/#/class/KQ7/desk?hand-in=3D${text}`, 75, "=\r\n")).join("=20\r\n"),
  ],
  [
    "links that a mail filter has rewritten",
    (texts) =>
      texts
        .map(
          (text) => `https://safe.example/?url=${encodeURIComponent(`https://x.example/#/d?hand-in=${text}`)}&data=05`,
        )
        .join(" "),
  ],
  [
    "a word processor's dashes, spaces and case",
    (texts) =>
      texts.map((text) => wrapped(text, 20, "\u00AD\u200B\u00A0").replaceAll("-", " – ").toLowerCase()).join("\r"),
  ],
])("finds hand-ins in %s", (_, pile) => {
  const rig = new OwnClassRig(NAMES);
  const code = rig.set();
  const receipts = rig.take(pile(range(3).map((pupil) => rig.handIn(code, pupil))));
  expect(receipts).toMatchObject(range(3).map((pupil) => ({ outcome: "taken", pupil })));
  expect(rig.report()).toMatchObject(Array(3).fill({ sums: 12, rightFirstTime: 12 }));
});

it("names each that is damaged or not this class's, by its line, and takes the rest", () => {
  const [rig, other] = [new OwnClassRig(NAMES), new OwnClassRig(NAMES, { code: "BBB" })];
  const [code, gone] = [rig.set(), rig.set()];
  const [ann, ben, cy] = range(3).map((pupil) => rig.handIn(code, pupil));
  const lines = [
    ann.slice(0, -20),
    ben.slice(0, 50) + (ben[50] === "B" ? "C" : "B") + ben.slice(51),
    other.handIn(other.set(), 0),
    cy,
    ann.slice(12),
    rig.handIn(gone, 1),
    cy.replace("H1", "H2"),
  ];
  rig.own = deleteHomework(rig.own, gone);
  expect(rig.take(lines.join("\n")).map(({ line, outcome, pupil }) => [line, outcome, pupil])).toEqual([
    [1, "damaged", 0],
    [2, "damaged", 1],
    [3, "other-class", undefined],
    [4, "taken", 2],
    [5, "damaged", undefined],
    [6, "deleted", 1],
    [7, "newer", 2],
  ]);
  expect(rig.report().map(({ lessons }) => lessons)).toEqual([0, 0, 1]);
});

it("counts each pupil's work once, and the same whichever came first", () => {
  const rig = new OwnClassRig(NAMES);
  const code = rig.set();
  const begun = rig.handIn(code, 0, { answers: outByOne, steps: 3 });
  const first = rig.handIn(code, 0, { answers: outByOne });
  const second = rig.handIn(code, 0, { now: MONDAY + 2 * DAY });
  const backwards = rig.copy();
  expect(rig.outcomes(begun, first, first, begun, second)).toEqual([
    "unfinished",
    "taken",
    "again",
    "again",
    "second-try",
  ]);
  expect(backwards.outcomes(second, begun, first)).toEqual(["taken", "second-try", "better-try"]);
  expect(rig.report()[0]).toMatchObject({ lessons: 1, sums: 12, rightFirstTime: 0 });
  expect(backwards.report()).toEqual(rig.report());
});

it("keeps the try that was on time, or went further, and trusts no clock that is years out", () => {
  const rig = new OwnClassRig(NAMES);
  const code = rig.set();
  const [early, late] = [1, 9].map((days) => rig.handIn(code, 0, { now: MONDAY + days * DAY }));
  const [slips, wrongClock] = [rig.handIn(code, 1, { answers: outByOne }), rig.handIn(code, 1, { now: 0 })];
  const [short, long] = [
    rig.handIn(code, 2, { answers: outByOne, steps: 2 }),
    rig.handIn(code, 2, { steps: 9, now: MONDAY + 2 * DAY }),
  ];
  rig.outcomes(late, early, slips, wrongClock, short, long);
  expect(finishedIn(termOf(rig.own)[0]).map(({ late }) => late)).toEqual([false, false]);
  expect(rig.report().map(({ sums, rightFirstTime }) => [sums, rightFirstTime])).toEqual([
    [12, 12],
    [12, 0],
    [9, 9],
  ]);
});

it("raises no alarm at a mail's second copy of a hand-in", () => {
  const rig = new OwnClassRig(NAMES);
  const text = rig.handIn(rig.set(), 0);
  expect(rig.outcomes(`${text.slice(0, 60)}…`, `<p>${wrapped(text, 15, "<wbr>")}</p>`)).toEqual(["again", "taken"]);
});

it("takes work that was set after the class was last saved, until the real homework is joined to it", () => {
  const lost = new OwnClassRig(NAMES);
  const restored = lost.copy();
  lost.now += 3 * DAY;
  const code = lost.set({ title: "Week 2" });
  const stranger = new OwnClassRig(NAMES, { seed: 2 });
  const texts = [lost.handIn(code, 0), lost.handIn(code, 2), stranger.handIn(stranger.set(), 0)];
  expect(restored.outcomes(...texts)).toEqual(["taken", "taken", "other-card"]);
  expect(termOf(restored.own)).toMatchObject([{ record: { pupils: [0, 2], at: MONDAY + 4 * DAY } }]);
  lost.outcomes(...texts);
  expect(restored.report()).toEqual(lost.report());
  expect(unwrap(mergeClasses(restored.own, lost.own))).toEqual(lost.own);

  // Correcting the guess at its date undoes nothing else.
  const due = { dueAt: MONDAY + 40 * DAY, dueDay: null, zone: null };
  const moved = unwrap(moveDeadline(restored.own, code, due, MONDAY + 31 * DAY));
  for (const both of [mergeClasses(moved, lost.own), mergeClasses(lost.own, moved)])
    expect(unwrap(both).homework).toMatchObject([{ title: "Week 2", pupils: undefined, at: MONDAY + 3 * DAY, ...due }]);
});

it("restores homework for no removed pupil, and still counts a first try that is pasted second", () => {
  const lost = new OwnClassRig(NAMES);
  const restored = lost.copy();
  const code = lost.set();
  restored.roster({ act: "remove", pupil: 1 });
  expect([restored.outcomes(lost.handIn(code, 1)), restored.own.homework]).toEqual([["removed"], []]);
  restored.outcomes(lost.handIn(code, 0, { now: MONDAY + 3 * DAY }));
  restored.outcomes(lost.handIn(code, 0, { answers: outByOne }));
  expect(restored.report()[0]).toMatchObject({ sums: 12, rightFirstTime: 0 });
  expect(restored.outcomes(lost.handIn(code, 2).slice(0, 23))).toEqual(["damaged"]);
});

it("takes nothing new from a replaced card, or a removed or erased pupil", () => {
  const rig = new OwnClassRig(NAMES);
  const [code, earlier] = [rig.set(), rig.set()];
  const [known, ...texts] = [rig.handIn(earlier, 0), ...range(3).map((pupil) => rig.handIn(code, pupil))];
  rig.outcomes(known, rig.handIn(earlier, 2));
  for (const [pupil, act] of ["replace-card", "remove", "erase"].entries()) rig.roster({ act, pupil });
  expect(rig.outcomes(known, ...texts)).toEqual(["again", "other-card", "removed", "other-card"]);
  expect(rig.own.homework.map(({ handIns }) => Object.keys(handIns))).toEqual([[], ["0"]]);
  expect(JSON.stringify(rig.own)).not.toContain("Cy");
  rig.roster({ act: "readmit", pupil: 1 });
  expect(rig.outcomes(rig.handIn(code, 0), texts[1])).toEqual(["taken", "taken"]);
});

it("has the referee refuse choices and sums that the rolls do not allow", () => {
  const rig = new OwnClassRig(NAMES);
  const sound = readHandIn(rig.handIn(rig.set(), 0));
  const turn = { option: 0, at: null, answers: [] };
  const overTheTop = range(12).map(() => ({ option: 1, at: null, answers: [1] }));
  const forged = [[...sound.turns, turn], [{ ...turn, option: 2 }], overTheTop];
  expect(rig.outcomes(...forged.map((turns) => writeHandIn({ ...sound, turns })))).toEqual(Array(3).fill("damaged"));
});

it("marks work late by when it was done, until the date is moved, and bounds a wrong clock", () => {
  const rig = new OwnClassRig(NAMES);
  const code = rig.set({ pupils: [0, 1] });
  rig.outcomes(...[MONDAY + 6 * DAY, MONDAY + 8 * DAY, 0].map((now, pupil) => rig.handIn(code, pupil, { now })));
  const late = () => finishedIn(termOf(rig.own)[0]).map(({ late }) => late);
  expect(late()).toEqual([false, true, false]);
  const [{ record, works }] = termOf(rig.own);
  expect([record.pupils, works.get(2).times[0]]).toEqual([[0, 1, 2], [[0, MONDAY]]]);
  rig.own = unwrap(
    moveDeadline(rig.own, code, { dueAt: MONDAY + 40 * DAY, dueDay: null, zone: null }, MONDAY + 31 * DAY),
  );
  expect(late()).toEqual([false, false, false]);
});

it("refuses text with none, or with too much", () => {
  const { own } = new OwnClassRig(NAMES);
  const texts = [
    "Brink homework: the end",
    "B".repeat(MAX_PASTE),
    "B".repeat(MAX_PASTE + 1),
    "BRINK-H1-".repeat(MAX_AT_ONCE + 1),
  ];
  expect(texts.map((text) => takeHandIns(own, text, 0).error.code)).toEqual(["none", "none", "too-large", "too-large"]);
});

it("never throws or counts a changed hand-in, and marks any that has a sound checksum", () => {
  const rig = new OwnClassRig(NAMES);
  const text = rig.handIn(rig.set(), 0, { answers: outByOne });
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(6),
    fc.oneof(
      fc.string({ unit: fc.constantFrom(...LETTERS), maxLength: 4 }),
      fc.string({ unit: "binary", maxLength: 3 }),
    ),
  );
  const edited = (from, edits) =>
    edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), from);
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      for (const { handIn } of findHandIns(edited(text, edits)))
        if (typeof handIn === "object") expect(writeHandIn(handIn)).toBe(text);
      const copy = rig.copy();
      const resealed = withCheck("hand-in", edited(lettersOf(text).slice(0, -6), edits), 6);
      for (const outcome of copy.outcomes(`BRINK-H1-${resealed}-END`)) seen.add(outcome);
      expect(JSON.stringify(copy.report())).not.toMatch(/NaN|Infinity/);
    }),
    { numRuns: 1500 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["taken", "damaged"]));
});

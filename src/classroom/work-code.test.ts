import fc from "fast-check";
import { expect, it } from "vitest";
import { seededWords } from "../analysis/seeded.ts";
import { range } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { PRESETS } from "../games/target-100/presets.ts";
import { SKILLS } from "../learning/skills.ts";
import { STAGE_IDS } from "../learning/stages.ts";
import { assign } from "./assignment.ts";
import { LETTERS, spacedCode } from "./codes.ts";
import { withCheck } from "./letters.ts";
import { makeCard, nicknameOf, readCard } from "./no-server/card.ts";
import { MAX_CODE_LENGTH, makeWorkCode, readWorkCode } from "./work-code.ts";

const nextWord = seededWords(1);
const assigned = (wish) => unwrap(assign({ kind: "rounds", count: 6, ...wish }, STANDARD_RULES));
const codeFor = (wish, use = "homework") => makeWorkCode(use, "KQ7", assigned(wish), nextWord);
const letters = (maxLength) => fc.string({ unit: fc.constantFrom(...LETTERS), maxLength });

/** Every way to get one letter wrong, drop one, or swap two. */
const slipsIn = (code) =>
  range(code.length)
    .flatMap((at) => [
      ...["", ...LETTERS].map((letter) => code.slice(0, at) + letter + code.slice(at + 1)),
      code.slice(0, at) + code.slice(at + 1, at + 2) + code[at] + code.slice(at + 2),
    ])
    .filter((typed) => typed !== code);

it("takes twelve letters for any preset, skill or stage", () => {
  const wishes = [
    ...PRESETS.flatMap(({ rules }) => [
      { rules, adding: true, count: 12 },
      { rules, kind: "boards", count: 1 },
    ]),
    ...SKILLS.map((skill) => ({ skill })),
    ...STAGE_IDS.map((stage) => ({ stage })),
  ];
  for (const wish of wishes) {
    const code = codeFor(wish);
    expect(code).toHaveLength(12);
    expect(unwrap(readWorkCode("homework", code))).toEqual({ code, classCode: "KQ7", assignment: assigned(wish) });
  }
});

it.each([
  [{ target: 50, rolls: 4 }, 21],
  [{ target: 2.55, multipliers: [0.01, 0.1, 0.25], faces: [0, 0, 1, 5], rolls: 3 }, 30],
  [{ target: 100_000, rolls: 2, multipliers: [100, 500, 9900, 10_000], faces: range(20).map((face) => 81 + face) }, 80],
])("spells out the rules %j in at most %i letters", (rules, most) => {
  const code = codeFor({ rules });
  expect(code.length).toBeLessThanOrEqual(most);
  expect(unwrap(readWorkCode("homework", code)).assignment).toEqual(assigned({ rules }));
});

it("reads a code as children type it", () => {
  const code = codeFor({ skill: "carry" });
  const arabic = code.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]);
  for (const typed of [` ${spacedCode(code).toLowerCase()}\n`, spacedCode(code).replaceAll(" ", "-"), arabic])
    expect(unwrap(readWorkCode("homework", typed)).code).toBe(code);
});

it("lets under one slip in two thousand pass, in a code or a card", () => {
  const codes = range(40).flatMap(() => slipsIn(codeFor({})));
  const cards = range(60).flatMap((pupil) => slipsIn(makeCard("KQ7", pupil, nextWord)));
  expect(codes.filter((typed) => readWorkCode("homework", typed).ok).length).toBeLessThan(codes.length / 2000);
  expect(cards.filter((typed) => readCard("KQ7", typed).ok).length).toBeLessThan(cards.length / 2000);
});

it("takes no sheet's code for homework, and no other class's card", () => {
  expect(readWorkCode("homework", codeFor({}, "sheet")).ok).toBe(false);
  expect(readWorkCode("sheet", codeFor({})).ok).toBe(false);
  expect(readCard("KQ9", makeCard("KQ7", 3, nextWord)).ok).toBe(false);
});

it("says so of a code or card from a newer version", () => {
  // Its first field, the version, is 2.
  expect(readWorkCode("homework", withCheck("homework", "KQ7DBBBBB", 3)).error.code).toBe("newer");
  expect(readCard("KQ7", withCheck("card KQ7", "DBBBB", 3)).error.code).toBe("newer");
});

it("gives every pupil their own name, and the first forty their own animal", () => {
  const names = range(1000).map((pupil) => nicknameOf("KQ7", pupil));
  expect(new Set(names).size).toBe(1000);
  expect(new Set(names.slice(0, 40).map((name) => name.split(" ")[1])).size).toBe(40);
});

it("never throws at any text, nor at any letters with a sound checksum", () => {
  const sound = letters(MAX_CODE_LENGTH).map((rest) => withCheck("homework", `KQ7${rest}`, 3));
  // These get as far as spelled rules.
  const spelled = letters(12).map((rest) =>
    withCheck("homework", codeFor({ rules: { rolls: 3 } }).slice(0, 9) + rest, 3),
  );
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), sound, spelled), letters(7), (text, card) => {
      const read = readWorkCode("homework", text);
      if (read.ok)
        expect(assign({ ...read.value.assignment, skill: undefined, stage: undefined }, STANDARD_RULES).ok).toBe(true);
      expect(readCard(text, text).ok).toBe(false);
      const holder = readCard("KQ7", withCheck("card KQ7", card, 3));
      if (holder.ok) expect(card).toHaveLength(5);
    }),
    { numRuns: 1500 },
  );
  expect(readWorkCode("homework", "B".repeat(1e6)).error.code).toBe("bad-code");
});

it("refuses a code with letters left over, though its checksum is sound", () => {
  const assignment = unwrap(assign({ kind: "rounds", count: 1 }, STANDARD_RULES));
  const letters = makeWorkCode("homework", "KQ7", assignment, seededWords(1)).slice(0, -3);
  expect(["", "B"].map((more) => readWorkCode("homework", withCheck("homework", letters + more, 3)).ok)).toEqual([
    true,
    false,
  ]);
});

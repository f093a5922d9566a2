import fc from "fast-check";
import { expect, it } from "vitest";
import { inEnglish } from "../words/english.ts";
import { parseName } from "./names.ts";
import { foldText } from "./text.ts";

it.each(["Zoë", "李雷", "مریم", "علی\u200Cرضا", "👩🏽‍🚀", "❤️", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "O'Neil <b>", "क्षत्रिय", "👨‍👩‍👧‍👦".repeat(40)])(
  "keeps %s as it is",
  (name) => expect(parseName(name).value).toBe(name),
);

it.each([
  ["  Ann \t Lee\n", "Ann Lee"],
  ["Zoe\u0308", "Zoë"],
  ["A\u200Bn\u200Dn\u00AD", "Ann"],
  ["\u202EAnn\u2066", "Ann"],
  ["Ann\u3164\u2800", "Ann"],
])("tidies %j", (typed, kept) => expect(parseName(typed).value).toBe(kept));

it.each([
  ["", "can be seen"],
  ["\u200B\u3164\u0301", "can be seen"],
  ["a\u0000b", "control"],
  ["\u001b[31mAnn", "control"],
  ["\ud83d", "control"],
  [`x${"\u0301".repeat(12)}`, "accents"],
  ["a".repeat(41), "at most 40"],
  [Array(41).fill("李").join("\u200D"), "at most 40"],
])("refuses %j", (typed, reason) => expect(inEnglish(parseName(typed).error.why)).toMatch(reason));

it.each([
  ["ANN", "ann"],
  ["Straße", "STRASSE"],
  ["ＡＮＮ", "Ann"],
  ["ΟΔΥΣΣΕΥΣ", "οδυσσευσ"],
  ["❤️", "❤"],
])("counts %s and %s as one name", (one, other) => expect(foldText(one)).toBe(foldText(other)));

it("accepts again any name that it has kept, as the same name", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (typed) => {
      const { value: name } = parseName(typed);
      fc.pre(name !== undefined);
      expect(foldText(parseName(name).value)).toBe(foldText(name));
    }),
  );
});

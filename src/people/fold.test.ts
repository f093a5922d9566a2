import fc from "fast-check";
import { expect, it } from "vitest";
import { parseName } from "./names.ts";
import { foldText } from "./text.ts";

/** The fold of version 0.1, whose keys are in databases and browsers. */
const firstFold = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim();

it.each([
  ["İpek", "ipek", "IPEK", "ıpek", "I\u0307pek"],
  ["O'Neil", "O’Neil", "O‘Neil", "OʼNeil", "O`Neil", "O´Neil", "O′Neil"],
  ['Al "Ace"', "Al “Ace”", "Al „Ace“"],
  ["Anne-Marie", "Anne‑Marie", "Anne–Marie"],
  ["علي", "علی", "على", "عـلـي", "عَلِيّ"],
  ["كريم", "کریم"],
  ["أحمد", "احمد"],
  ["فاطمة", "فاطمه", "فاطمہ"],
  ["שרה", "שָׂרָה"],
  ["Ștefan Țiriac", "Ştefan Ţiriac"],
  ["Ali 4", "Ali ٤", "Ali ۴"],
  ["അവൻ", "അവന്\u200D", "അവന്"],
  ["শরৎ", "শরত্\u200D"],
  ["র\u200D্যাব", "র্যাব"],
  ["葛\u{E0100}", "葛"],
])("counts %s and its other spellings as one name", (...names) => {
  expect(new Set(names.map((name) => foldText(parseName(name).value))).size).toBe(1);
});

it("keeps different names apart", () => {
  const names = ["Zoe", "Zoë", "Zoė", "ONeil", "O Neil", "O'Neil", "Şen", "Sen", "علي", "علا", "ـ", "ــ", "か", "が"];
  expect(new Set(names.map(foldText)).size).toBe(names.length);
});

it.each([
  "അവന്\u200D",
  "അവന്\u200D രാജ",
  "র\u200D্যাব",
  "ශ්\u200Dරී",
  "ರಾಜ್\u200C",
  "ه\u200D",
  "葛\u{E0100}",
  "侮\uFE00",
  "ᠠ\u180Bᠨ\u180Eᠠ",
  "❤\uFE0E",
])("keeps the invisible character that shapes %j", (name) => expect(parseName(name).value).toBe(name));

it.each([
  ["Ann\u{E0100}\uFE00\u180B\u200D", "Ann"],
  ["葛\u{E0100}\u{E0101}\u{E0102}", "葛\u{E0100}"],
  ["അവന്\u200D\u200D\u200C", "അവന്\u200D"],
  ["\u200D李\u200D", "李"],
])("drops those of %j that shape nothing", (typed, kept) => expect(parseName(typed).value).toBe(kept));

it("gives a stored key the key of the name that it was made from", () => {
  const awkward = fc.constantFrom(
    ..."iIİıịjǰŉßẞςΣᾳᾴΐsşţe ´¨`’-ـاأآيیئىةۀهﷺﹰשׁൻ്ন্ৎ٣²葛",
    ..."\u0301\u0307\u0323\u0327\u0345\u034F\u05B8\u064E\u0654\u200C\u200D\u3164\uFE0F\uFEFF\u{E0100}",
  );
  const texts = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: "binary" }), fc.string({ unit: "grapheme" }));
  fc.assert(
    fc.property(texts, (text) => foldText(firstFold(text)) === foldText(text)),
    { seed: 1, numRuns: 10_000 },
  );
  fc.assert(
    fc.property(texts, (text) => foldText(foldText(text)) === foldText(text)),
    { seed: 2, numRuns: 10_000 },
  );
});

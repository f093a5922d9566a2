import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, it } from "vitest";
import { percent, points } from "../analysis/figures.ts";
import { allOf, anyOf, commas, given, message, named, sentences } from "../core/message.ts";
import { ENGLISH } from "./en/all.ts";
import { inEnglish } from "./english.ts";
import { Speaker } from "./speaker.ts";

function speakerOf(locale, wording = {}, direction = "ltr") {
  const speaker = new Speaker({ locale, direction });
  speaker.learn(Object.fromEntries(Object.entries(wording).map(([id, text]) => [id, compileMessageOrThrow(text)])));
  return speaker;
}

it("picks a plural by the language's own rules", () => {
  const counts = (locale, rolls, ...numbers) =>
    numbers.map((n) => speakerOf(locale, { rolls }).text(message("rolls", { n })));
  expect(counts("en-GB", "{n, plural, one {# roll} other {# rolls}}", 0, 1, 1200)).toEqual([
    "0 rolls",
    "1 roll",
    "1,200 rolls",
  ]);
  expect(counts("pl", "{n, plural, one {# rzut} few {# rzuty} other {# rzutów}}", 1, 5, 22)).toEqual([
    "1 rzut",
    "5 rzutów",
    "22 rzuty",
  ]);
});

it("joins lists as the language does", () => {
  const lists = [
    allOf(["a", "b", "c"]),
    anyOf([1, 2]),
    commas([1, 2, 3]),
    allOf(["a"]),
    sentences("A.", "", null, "B."),
  ];
  expect(lists.map((list) => inEnglish(list))).toEqual(["a, b and c", "1 or 2", "1, 2, 3", "a", "A. B."]);
  expect(speakerOf("de").text(allOf([named("Ann"), anyOf([0.5, 2])]))).toBe("Ann und 0,5 oder 2");
});

it("writes decimals as the language does, and groups thousands only when asked", () => {
  const figures = [9.9, 1000, percent(0.5), percent(0.0001), percent(0.123, 2), percent(0.5, 0), points(-0.02)];
  const german = speakerOf("de", { ...ENGLISH, grouped: "{n, number}" });
  expect(figures.map((figure) => german.text(figure))).toEqual([
    "9,9",
    "1000",
    "50,0%",
    "<0,1%",
    "12,30%",
    "50%",
    "−2,0",
  ]);
  expect(german.text(message("grouped", { n: 1000 }))).toBe("1.000");
});

it("repeats a number from outside as it came", () => {
  expect([7, -0, 1e24, Number.POSITIVE_INFINITY].map((number) => inEnglish(given(number)))).toEqual([
    "7",
    "0",
    "1e+24",
    "Infinity",
  ]);
});

it.each([String.raw`\u0041<b>x</b>{n}`, "\uE000n\uE001\uF8FF", "# $& '{' %__lingui_octothorpe__%"])(
  "lets the name %j through untouched",
  (name) => {
    const speaker = speakerOf("en-GB", { won: "{n, plural, other {<b>{name}</b> won #}}", told: "{story}!" });
    const won = message("won", { name: named(name), n: 2 });
    expect(speaker.parts(won)).toEqual([{ tag: "b", parts: [{ name }] }, " won 2"]);
    expect(speaker.text(message("told", { story: allOf([won, name]) }))).toBe(`${name} won 2 and ${name}!`);
  },
);

it("marks a name off wherever it or the page runs from right to left", () => {
  const said = (speaker, name) => speaker.onScreen(named(name));
  expect(said(speakerOf("en-GB"), "Ann")).toBe("Ann");
  expect(said(speakerOf("en-GB"), "דנה")).toBe("\u2068דנה\u2069");
  expect(said(speakerOf("ar", {}, "rtl"), "Ann")).toBe("\u2068Ann\u2069");
});

it.each([
  ["اضرب {a}×{b}.", "اضرب [4×10]."],
  ["اختر ×{b} أو +{a}", "اختر [×10] أو [+4]"],
  ["مثل 3d6+2 أو d%، أو 4x10 5x1 3?", "مثل [3d6+2] أو [d%]، أو [4x10 5x1 3?]"],
  ["{a} + 0.5 = 4.5. ثم <b>−{a}</b>", "[4 + 0.5 = 4.5]. ثم [−4]"],
  ["الأوجه 0-9 أو -1", "الأوجه [0-9] أو [-1]"],
  ["الجولة {a} من {b}، 60%", "الجولة 4 من 10، 60%"],
])("keeps the sums and notation of %j in their order", (sum, shown) => {
  const words = message("sum", { a: 4, b: 10 });
  const arabic = speakerOf("ar-u-nu-latn", { sum }, "rtl");
  expect(arabic.onScreen(words).replaceAll("\u2066", "[").replaceAll("\u2069", "]")).toBe(shown);
  expect(speakerOf("en", { sum }).onScreen(words)).toBe(arabic.text(words));
});

it("knows when any part of some words has no wording", () => {
  const speaker = speakerOf("en-GB", { told: "{story}!" });
  expect(speaker.knows(message("told", { story: allOf([named("Ann"), 1]) }))).toBe(true);
  expect(speaker.knows(message("told", { story: allOf([message("new")]) }))).toBe(false);
  expect(() => inEnglish(message("new"))).toThrow("no English");
});

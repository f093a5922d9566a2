import { expect, it } from "vitest";
import { plainDigits } from "./digits.ts";

it("reads the digits of every decimal numbering system that the platform can write", () => {
  const written = Intl.supportedValuesOf("numberingSystem")
    .map((numberingSystem) => (9876543210).toLocaleString("en", { numberingSystem, useGrouping: false }))
    .filter((text) => /^\p{Nd}+$/u.test(text));
  expect(written.length).toBeGreaterThan(50);
  for (const text of written) expect(plainDigits(text), text).toBe("9876543210");
});

it.each([
  ["٢d٦", "2d6"],
  ["۰٫۱", "0.1"],
  ["١٬٠٠٠", "1000"],
  ["١٬١٠", "1,10"],
  ["١،١٠؛٤؟", "1,10;4?"],
  ["３Ｄ６＋２，５．５", "3D6+2,5.5"],
  ["\u200F٩\u061C٩", "99"],
  ["1\u202F000\u00A0−\u30002", "1 000 - 2"],
])("reads %j as %j", (typed, plain) => expect(plainDigits(typed)).toBe(plain));

it.each(["d6²", "1½", "①", "₂", "Ⅹ", "㎡", "⒈", "Zoë 李 д ×"])("makes no digit or letter of %j", (typed) => {
  expect(plainDigits(typed)).toBe(typed);
});

import { expect, it } from "vitest";
import { speakerOf } from "../server/base/speakers.ts";
import { LANGUAGE_NAMES } from "../words/languages.ts";
import { parseName } from "./names.ts";
import { ANIMALS, nicknameInWords, QUALITIES } from "./nicknames.ts";

const ALL = QUALITIES.flatMap((quality) => ANIMALS.map((animal) => `${quality} ${animal}`));
const inLanguage = (language, name) => speakerOf(language).text(nicknameInWords(name));

it("says a nickname in English as it is stored, and leaves any other name alone", () => {
  expect(ALL.map((name) => inLanguage("en", name))).toEqual(ALL);
  for (const name of ["Ann", "Bold Ann", "Otter", "Bold Otter 2", "constructor Otter"])
    expect(inLanguage("fr", name)).toBe(name);
});

it.each(LANGUAGE_NAMES.slice(1))(
  "gives every pupil a name of their own in %s, with no part left English",
  (language) => {
    const names = ALL.map((name) => inLanguage(language, name));
    expect(new Set(names).size).toBe(ALL.length);
    expect(names.filter((name) => !parseName(name).ok)).toEqual([]);
    const english = [...QUALITIES, ...ANIMALS].filter((word) => names.some((name) => name.split(" ").includes(word)));
    // French or Spanish shares these with English.
    expect(english.filter((word) => !/^(Bison|Dragon|Gecko|Koala|Lion|Noble|Panda)$/.test(word))).toEqual([]);
  },
);

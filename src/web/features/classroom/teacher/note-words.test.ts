import { expect, it } from "vitest";
import { standingOf } from "../../../../learning/mastery.ts";
import { SKILLS } from "../../../../learning/skills.ts";
import { LANGUAGES } from "../../../../words/languages.ts";
import { Speaker } from "../../../../words/speaker.ts";
import { noteWords } from "./note-words.ts";

const speaker = new Speaker(LANGUAGES.en);

/** Each skill's chances are written as 1 for right and 0 for wrong. */
function noteFor(chances, lessons = 1) {
  const skills = Object.fromEntries(
    SKILLS.map((skill) => [skill, standingOf([...(chances[skill] ?? "")].map((mark) => mark === "1"))]),
  );
  const needs = SKILLS.filter((skill) => skills[skill].state === "needs-help").map((skill) => ({ skill }));
  const { strengths, next, atHome } = noteWords({ skills, needs, lessons });
  return [strengths.map((each) => speaker.text(each)).join(" "), speaker.text(next), speaker.text(atHome)];
}

it.each([
  ["no play", {}, 0, /^We have not seen/, /too early/, /keep the score/],
  ["too few chances", { ones: "11111", carry: "0" }, 1, /need to see more/, /too early/, /keep the score/],
  ["only a need", { carry: "000" }, 1, /need to see more/, /next ten.* 0 right out of 3/, /in a cup/],
  [
    "only strengths",
    { tens: "111111" },
    1,
    /^Adding tens.* 6 right out of 6\.$/,
    /Nothing stands out/,
    /keep the score/,
  ],
  ["a need before a wobble", { ones: "110111", "leave-room": "00" }, 1, /small number/, /Thinking ahead/, /how far/],
  ["one wobble, which is not also praised", { ones: "110111" }, 1, /need to see more/, /small number/, /start at 20/],
  [
    "one button pressed throughout",
    { "use-room": "111111", "leave-room": "00" },
    1,
    /need to see more/,
    /Thinking ahead/,
    /how far/,
  ],
  ["the weaker of two", { ones: "1101111", tens: "110011" }, 1, /^Adding a small.*7\.$/, /Adding tens/, /piles of ten/],
])("a note tells of %s", (_, chances, lessons, ...expected) => {
  expect(noteFor(chances, lessons)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

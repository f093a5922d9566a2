import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { conforms, playouts } from "../../../test/support/conformance.ts";
import { odds } from "../../analysis/odds.ts";
import { sum } from "../../core/lists.ts";
import { inEnglish } from "../../words/english.ts";
import { makeMoves, parseMoves } from "../notation.ts";
import { readGame } from "../registry.ts";
import { ruleChanges } from "../rule-text.ts";
import { sharesOf } from "../shares.ts";
import { STANDARD_RULES } from "./house-rules.ts";
import { PRESETS } from "./presets.ts";
import { target100 } from "./referee.ts";
import { hindsight, SoloSolver } from "./solo.ts";

const read = (text) => readGame("target-100", text);
const tenths = read({ target: "9.9", multipliers: "0.1,1" }).value;

describe.each(PRESETS.slice(1).map(({ name, rules }) => [inEnglish(name), rules]))("%s", (_, rules) => {
  conforms(target100(rules), 25);
  it("travels in a link", () => expect(read(ruleChanges(target100(rules))).value.rules).toEqual(rules));
});

it("knows the standard game however it is written", () => {
  expect(read({ target: "100", multipliers: "×10, ×1", faces: "d6" }).value.choice).toEqual({ game: "target-100" });
});

it.each([
  [
    { target: "9,9", multipliers: "0,1; 1" },
    { target: "9.9", multipliers: "0.1,1" },
  ],
  [{ target: "9,9", multipliers: "0,1,1" }, { multipliers: "0.1,1" }],
  [{ multipliers: "1,5;10" }, { multipliers: "1.5,10" }],
  [{ multipliers: "1,5,10" }, { multipliers: "1,5,10" }],
  [
    { target: "1 000", multipliers: "1 10 100" },
    { target: "1000", multipliers: "1,10,100" },
  ],
  [{ faces: "0 – 9" }, { faces: "0-9" }],
  [{ faces: "5, 1-3, 3" }, { faces: "1,2,3,3,5" }],
])("reads %j", (typed, meant) => expect(ruleChanges(read(typed).value)).toMatchObject(meant));

it.each([
  [{ target: "1,000" }, "could be thousands or decimals"],
  [{ target: "lots" }, "not a number"],
  [{ target: "0" }, "above 0"],
  [{ target: "0.125" }, "two decimals"],
  [{ target: "5000" }, "at most 1000"],
  [{ rolls: "11" }, "1 to 10 rolls"],
  [{ multipliers: "1,5, 10" }, "semicolons"],
  [{ multipliers: "10,10" }, "different"],
  [{ faces: "1-999999999999" }, "2 to 20 faces"],
  [{ faces: "9-1" }, "not a face"],
  [{ target: "1000", rolls: "10", multipliers: "1,5,10,50", faces: "1-20" }, "too many positions"],
])("refuses %j", (typed, reason) => expect(inEnglish(read(typed).error.why)).toContain(reason));

it("refuses its rules for a game that has none, and passes over what is no rule", () => {
  expect(inEnglish(readGame("darkhound-jack", { target: "99" }).error.why)).toBe("Darkhound Jack has no house rules.");
  expect(readGame("darkhound-jack", { target: " ", computer: "1" }).ok).toBe(true);
});

it("keeps decimals exact", () => {
  fc.assert(
    fc.property(playouts(tenths), ({ positions }) => {
      expect(JSON.stringify(positions.at(-1))).not.toMatch(/\.\d\d/);
    }),
  );
  const { results } = parseMoves(tenths, "6x1 6x1 3x1 3x1 .1 .1 .2 .2 .3 .3 .3 .4").value.position;
  expect(results[0].hands).toMatchObject([
    { total: 9.9, bust: false },
    { total: 10, bust: true },
  ]);
});

it("reads a decimal comma in moves, unless it could be two turns", () => {
  expect(makeMoves(tenths, parseMoves(tenths, "4x0,1,3x1, 0,5,2").value.steps)).toBe("4x0.1 3x1 5x0.1 2x1");
  expect(inEnglish(parseMoves(read({ multipliers: "0.5,1" }).value, "1,5").error.why)).toContain("one turn or two");
  expect(inEnglish(parseMoves(read({ faces: "0-9" }).value, "0").error.why)).toContain("could be 0x1 or 0x10");
});

it("solves house rules as a plain search through the referee does", () => {
  const game = read({ target: "2.5", rolls: "2", multipliers: "0.5,1,2", faces: "0,1,1,3" }).value;
  const known = new Map();
  function search(position) {
    if (position.toMove === null) return sharesOf(position.winners, 2)[0];
    const key = JSON.stringify([
      position.round,
      position.wins,
      position.face,
      position.hands.map(({ turns, total }) => [turns.length, total]),
    ]);
    if (!known.has(key)) {
      const rolled = () =>
        game.faces.reduce((all, face) => all + search(game.roll(position, face)), 0) / game.faces.length;
      const chosen = () =>
        Math[position.toMove === 0 ? "max" : "min"](
          ...position.legal.map((move) => search(game.choose(position, move))),
        );
      known.set(key, position.face === null ? rolled() : chosen());
    }
    return known.get(key);
  }
  fc.assert(
    fc.property(playouts(game), ({ positions }) => {
      for (const position of positions) expect(odds(game, position).chances[0]).toBeCloseTo(search(position), 10);
    }),
  );
});

it("plays one round alone for the best average, and finds the best in hindsight", () => {
  const solver = new SoloSolver(STANDARD_RULES);
  const best = STANDARD_RULES.faces.map((face) => Math.max(...solver.options(0, 0, face)));
  expect(sum(best) / best.length).toBeCloseTo(4134205 / 46656, 9);
  const rolls = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(rolls, rolls, (faces, others) => {
      const totals = Array.from({ length: 64 }, (_, mask) =>
        faces.reduce((all, face, turn) => all + face * ((mask >> turn) & 1 ? 10 : 1), 0),
      );
      expect(hindsight(STANDARD_RULES, faces).total).toBe(Math.max(...totals.filter((total) => total <= 100)));
      expect(solver.play([...faces.slice(0, 3), ...others.slice(3)]).turns.slice(0, 3)).toEqual(
        solver.play(faces).turns.slice(0, 3),
      );
    }),
  );
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playouts } from "../../test/support/conformance.ts";
import { effort } from "../../test/support/effort.ts";
import { positionVectors } from "../../test/support/vectors.ts";
import { sum } from "../core/lists.ts";
import { parseMoves } from "../games/notation.ts";
import { play } from "../games/play.ts";
import { findGame, GAMES } from "../games/registry.ts";
import { inEnglish } from "../words/english.ts";
import { expertOn } from "./experts.ts";
import { percent } from "./figures.ts";
import { advise, bestMove, chancesAfter, odds } from "./odds.ts";
import { review } from "./review.ts";
import { seededWords } from "./seeded.ts";
import { Simulation, stepFor } from "./simulation.ts";

const [target, darkhound] = GAMES;
const after = (game, moves) => parseMoves(game, moves).value.position;
const near = (value) => expect.toSatisfy((actual) => Math.abs(actual - value) <= 1e-9, `within 1e-9 of ${value}`);

it.each(positionVectors)("vector %#: $game $about", ({ game: id, moves, about, chances, options, ...rest }) => {
  const game = findGame({ game: id }).value;
  expect(odds(game, after(game, moves))).toEqual({
    ...rest,
    chances: chances.map(near),
    ...(options && {
      options: Object.fromEntries(Object.entries(options).map(([move, value]) => [move, near(value)])),
    }),
  });
});

describe.each(GAMES)("$id", (game) => {
  it("gives every position the chances of its best move, also after someone leaves", () => {
    fc.assert(
      fc.property(playouts(game), ({ positions }) => {
        for (const position of positions.slice(0, -1)) {
          const { chances, options = {}, best, toMove, reason = "" } = advise(game, position);
          expect(sum(chances)).toBeCloseTo(1, 9);
          expect(chancesAfter(game, position, best)).toEqual(chances.map(near));
          expect(Math.max(...Object.values(options))).toBeLessThanOrEqual(chances[toMove] + 1.001e-9);
          expect(inEnglish(reason)).not.toMatch(/NaN|undefined|-\d/);
        }
      }),
      { numRuns: 15 },
    );
  });

  it("reviews any game so that the start and all the changes make the result, each under its own heading", () => {
    fc.assert(
      fc.property(playouts(game), ({ steps, positions }) => {
        const { winners } = positions.at(-1);
        // Asked once for all seats, and in order, since the solver keeps only a few rounds' tables.
        const chancesAt = (position) => odds(game, position).chances;
        const known = positions.map((position, index) => ({
          chances: chancesAt(position),
          afterFaces:
            steps[index]?.kind === "roll" ? game.faces.map((face) => chancesAt(game.roll(position, face))) : [],
        }));
        review(game, steps).seats.forEach(({ start, luck, ownPlay, othersPlay }, seat) => {
          expect(start + luck + ownPlay + othersPlay).toEqual(near(winners.includes(seat) ? 1 / winners.length : 0));

          // Luck is how far each face fell from the die's average. All else is the doing of whoever took the step.
          const expected = { luck: 0, ownPlay: 0, othersPlay: 0 };
          steps.forEach((step, index) => {
            const [{ chances, afterFaces }, now] = [known[index], known[index + 1].chances[seat]];
            const average = () => sum(afterFaces.map((after) => after[seat])) / game.faces.length;
            const lucky = step.kind === "roll" ? now - average() : 0;
            expected.luck += lucky;
            const doer = step.seat ?? positions[index].toMove;
            expected[doer === seat ? "ownPlay" : "othersPlay"] += now - chances[seat] - lucky;
          });
          expect([luck, ownPlay, othersPlay]).toEqual(Object.values(expected).map(near));
        });
      }),
      { numRuns: 15 },
    );
  });

  it("puts a game between perfect players down to luck alone", () => {
    const nextWord = seededWords(3);
    const steps = [];
    let position = game.start;
    while (position.toMove !== null) {
      steps.push(stepFor(game, bestMove(game, position), nextWord));
      position = play(game, position, steps.at(-1)).value;
    }
    for (const { start, luck, ownPlay, othersPlay, end } of review(game, steps).seats) {
      expect([luck, ownPlay, othersPlay]).toEqual([end - start, 0, 0].map(near));
    }
  });

  it("ranks its bots", () => {
    for (const [stronger, weaker] of [
      ["perfect", "sensible"],
      ["sensible", "beginner"],
    ]) {
      const bots = [stronger, ...Array(game.seats - 1).fill(weaker)];
      const [{ share, margin }] = new Simulation(game, bots, { seed: 1, rotate: true }).run(6000).scores;
      expect(share - margin).toBeGreaterThan(1 / game.seats);
    }
  });
});

it.each([
  [target, ""],
  [target, "4x10 6x10 4x10 1x1 6x1"],
  [darkhound, ""],
  [darkhound, "10 1 1 11 9 8 11 9"],
  [darkhound, "10 9 8 7 out:0"],
])("agrees with a simulation through the referee (%#)", (game, moves) => {
  const from = after(game, moves);
  const { scores } = new Simulation(game, Array(game.seats).fill("perfect"), { seed: 7, rotate: false, from }).run(
    effort(4000, 200_000),
  );
  odds(game, from).chances.forEach((chance, seat) => {
    expect(Math.abs(scores[seat].share - chance)).toBeLessThanOrEqual(scores[seat].margin * 1.7);
  });
});

it("rolls when standing is no better for the game or the round", () => {
  expect(bestMove(darkhound, after(darkhound, "11 11 3 11 11"))).toBe("roll");
  expect(bestMove(darkhound, after(darkhound, "11 11 11 11 11 4"))).toBe("stand");
});

it("marks mistakes and blunders, and finds the turning point", () => {
  const reviewed = review(target, parseMoves(target, "4x10 5x1 6x1 5x10 4x1 6x10").value.steps);
  expect(reviewed.steps[9].decision).toMatchObject({
    best: "x10",
    cost: near(0.599953898371 - 0.468980752555),
    mark: "blunder",
  });
  expect(reviewed.turningPoint).toBe(11);
  fc.assert(
    fc.property(playouts(target), ({ steps }) => {
      for (const { cost, mark } of review(target, steps).steps.flatMap(({ decision }) => decision ?? [])) {
        expect(mark).toBe([null, "mistake", "blunder"][Number(cost >= 0.01) + Number(cost >= 0.04)]);
      }
    }),
    { numRuns: 10 },
  );
});

it.each([
  [target, "6x10 1x1 5?", "×10 would make 110, which is over 100. The other player has 1 so far."],
  [
    target,
    "6x10 1x1 1x1 1x1 1x1 1x1 3?",
    "×10 makes 92. That leaves 8 for 2 more rolls, and even keeping them small busts about 28 times in 100. Even so, that gives you a better chance than ×1. The other player has 3 so far.",
  ],
  [
    target,
    "6x10 1x1 2x1 1x1 3?",
    "×10 would leave only 8 for 3 more rolls, and even keeping them small busts about 74 times in 100. The other player has 2 so far.",
  ],
  [
    darkhound,
    "9 11 11 9 4 11 s",
    "The total to beat is 18, so standing on 15 cannot win. You have 6 of room, so 5 of the 11 faces would bust you.",
  ],
])("gives a reason from the position's own numbers (%#)", (game, moves, reason) => {
  expect(inEnglish(advise(game, after(game, moves)).reason)).toBe(reason);
});

it("charts what the solver plays", () => {
  const cell = ({ rows }, total, column) => rows.find(({ from, to }) => from <= total && total <= to).moves[column];
  const targetChart = expertOn(target).chart({ score: "1-00-first", roll: "3", other: "55" });
  expect([cell(targetChart, 46, 3), cell(targetChart, 46, 5)]).toEqual(["x10", "x1"]);
  const jackChart = expertOn(darkhound).chart({ place: "second", first: "s18", third: "bust" });
  expect([cell(jackChart, 15, 1), cell(jackChart, 19, 1), cell(jackChart, 19, 0)]).toEqual(["roll", "stand", null]);
});

it("never rounds an open chance to a certainty", () => {
  expect([0, 0.0001, 0.5, 0.9999, 1].map((chance) => inEnglish(percent(chance)))).toEqual([
    "0.0%",
    "<0.1%",
    "50.0%",
    ">99.9%",
    "100.0%",
  ]);
});

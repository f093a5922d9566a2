import { expect, it } from "vitest";
import { darkhoundJack } from "../games/darkhound-jack/referee.ts";
import { play } from "../games/play.ts";
import { PRESETS } from "../games/target-100/presets.ts";
import { target100 } from "../games/target-100/referee.ts";
import { seededWords } from "./seeded.ts";
import { botMove, stepFor } from "./simulation.ts";

/** One seat plays by `habit` and the rest are bots. It moves up a seat each game. Returns its share of the games. */
function shareAgainst(strength, game, habit, games, watch = () => {}) {
  const nextWord = seededWords(1);
  let share = 0;
  for (let count = 0; count < games; count++) {
    let position = game.start;
    while (position.toMove !== null) {
      const isBot = position.toMove !== count % game.seats || position.legal.length === 1;
      const move = isBot ? botMove(strength, game, position, nextWord) : habit(position);
      if (isBot && position.legal.length > 1) watch(position, move);
      position = play(game, position, stepFor(game, move, nextWord)).value;
    }
    if (position.winners.includes(count % game.seats)) share += 1 / position.winners.length;
  }
  return share / games;
}

const standard = target100();

it.each([
  ["never multiplying", () => "x1", 0, 0.05],
  ["always multiplying", () => "x10", 0, 0.05],
  ["multiplying whenever it fits", (p) => (p.hands[p.toMove].total + p.face * 10 <= 100 ? "x10" : "x1"), 0.4, 0.65],
  ["the sensible rule", (p) => standard.ruleOfThumb(p), 0.8, 1],
])("against the beginner, %s wins as often as it should", (_, habit, least, most) => {
  const share = shareAgainst("beginner", standard, habit, 4000);
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThan(most);
});

it("against two beginners, standing at once and never standing both lose to a fair share", () => {
  for (const move of ["stand", "roll"]) {
    const share = shareAgainst("beginner", darkhoundJack, () => move, 3000);
    expect(share).toBeLessThan(1 / 3);
  }
});

it.each(["beginner", "sensible"])("a %s bot takes no certain bust that it can avoid, nor stands beaten", (strength) => {
  const hopeless = [];
  for (const { rules } of PRESETS) {
    const game = target100(rules);
    shareAgainst(strength, game, game.ruleOfThumb, 500, ({ hands, toMove, face }, move) => {
      const { total, turns } = hands[toMove];
      const least = total + (rules.rolls - turns.length - 1) * rules.faces[0] * rules.multipliers[0];
      const busts = (by) => least + face * by > rules.target + 1e-9;
      if (busts(+move.slice(1)) && !busts(rules.multipliers[0])) hopeless.push([rules, total, face, move]);
    });
  }
  shareAgainst(strength, darkhoundJack, darkhoundJack.ruleOfThumb, 2000, ({ hands, toMove }, move) => {
    const isBeaten = hands.some(({ status, total }) => status === "stood" && total > hands[toMove].total);
    if (move === "stand" && isBeaten) hopeless.push(hands);
  });
  expect(hopeless).toEqual([]);
});

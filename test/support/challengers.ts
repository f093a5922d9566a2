// Simulated players of Oracle's challenge.
import { bestMove, odds } from "../../src/analysis/odds.ts";
import { seededWords } from "../../src/analysis/seeded.ts";
import { findChoices, withOtherRival } from "../../src/analysis/target-100/choices.ts";
import { range } from "../../src/core/lists.ts";
import { replay } from "../../src/games/play.ts";
import { STANDARD_RULES } from "../../src/games/target-100/house-rules.ts";
import { target100 } from "../../src/games/target-100/referee.ts";
import {
  ADD,
  answerChoice,
  beginChallenge,
  MULTIPLY,
  newOracleProgress,
  searchFor,
} from "../../src/learning/oracle.ts";

export const game = target100(STANDARD_RULES);

export function choicesOf(challenge) {
  const search = searchFor(challenge);
  return findChoices(game, search).map((choice, index) => {
    const position = replay(game, choice.steps).value;
    const { options } = odds(game, position);
    return { ...choice, ...search.wanted[index], position, lead: options[MULTIPLY] - options[ADD] };
  });
}

/** Thousands of challenges draw on the real choices of this many at each level, which keeps them quick. */
const SAMPLED = 8;
const samples = new Map();

export function samplesAt(level) {
  if (!samples.has(level))
    samples.set(
      level,
      range(SAMPLED).map((seed) => choicesOf({ seed, level })),
    );
  return samples.get(level);
}

const uniform = (nextWord) => (nextWord() + 0.5) / 2 ** 32;
const normal = (nextWord) => Math.sqrt(-2 * Math.log(uniform(nextWord))) * Math.cos(2 * Math.PI * uniform(nextWord));

/** The learner misjudges the gap by a normal error: 25 points at first, halving every 60 challenges, down to 0.5. */
const errorAfter = (challenges) => 0.005 + 0.245 * 0.5 ** (challenges / 60);

export const CHALLENGERS = {
  Guesses: (_, nextWord) => (nextWord() % 2 ? ADD : MULTIPLY),
  "Always adds": () => ADD,
  "Always multiplies": () => MULTIPLY,
  "Multiplies whenever it fits": ({ position: { hands, toMove, face } }) =>
    hands[toMove].total + face * 10 <= 100 ? MULTIPLY : ADD,
  "Sage's rule of thumb": ({ position }) => game.ruleOfThumb(position),
  "Perfect, but never looks at the other hand": ({ position }, nextWord) =>
    bestMove(game, withOtherRival(game, position, nextWord)),
  // One answer in 50 is a careless tap.
  "Slowly sharpens": ({ lead }, nextWord, played) =>
    lead + errorAfter(played) * normal(nextWord) > 0 !== (nextWord() % 50 === 0) ? MULTIPLY : ADD,
  Perfect: ({ position }) => bestMove(game, position),
};

/** The best level passed after each challenge. */
export function climb(choose, challenges, seed) {
  const nextWord = seededWords(seed);
  const progress = newOracleProgress();
  return range(challenges).map((played) => {
    beginChallenge(progress, nextWord());
    const { challenge } = progress;
    const sampled = samplesAt(challenge.level).flat();
    for (const [index, { best, twist }] of searchFor(challenge).wanted.entries()) {
      const alike = sampled.filter((choice) => choice.best === best && choice.twist === twist);
      const move = choose(alike[nextWord() % alike.length], nextWord, played);
      answerChoice(progress, { seed: challenge.seed, index, move }, played);
    }
    return progress.best;
  });
}

/** For each kind of player, the median level passed after so many challenges, and the highest that any reached. */
export function challengersTable({ players = 20, after = [30, 100, 200, 300, 500] } = {}) {
  return Object.entries(CHALLENGERS).map(([player, choose]) => {
    const climbs = range(players).map((seed) => climb(choose, Math.max(...after), seed));
    const median = (count) => climbs.map((bests) => bests[count - 1]).sort((a, b) => a - b)[players >> 1];
    const medians = Object.fromEntries(after.map((count) => [`after ${count}`, median(count)]));
    return { player, ...medians, highest: Math.max(...climbs.map((bests) => bests.at(-1))) };
  });
}

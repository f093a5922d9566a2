import { describe, expect, it } from "vitest";
import { CHALLENGERS, challengersTable, choicesOf, climb, game, samplesAt } from "../../test/support/challengers.ts";
import { range } from "../core/lists.ts";
import {
  ADD,
  answerChoice,
  beginChallenge,
  MULTIPLY,
  mergeOracle,
  newOracleProgress,
  ORACLE_LEVELS,
  searchFor,
} from "./oracle.ts";

const LEVELS = range(ORACLE_LEVELS).map((index) => index + 1);
const bestsOf = (challenge) => searchFor(challenge).wanted.map(({ best }) => best);
const other = (move) => (move === ADD ? MULTIPLY : ADD);

/** Plays a challenge for each score, and gives the level, the best and the stars. */
function after(progress, ...scores) {
  for (const score of scores) {
    beginChallenge(progress, progress.at);
    const { seed } = progress.challenge;
    for (const [index, best] of bestsOf(progress.challenge).entries())
      answerChoice(progress, { seed, index, move: index < score ? best : other(best) }, 0);
  }
  return [progress.level, progress.best, progress.stars];
}

describe("the rules", () => {
  it("pass a level with three stars, which eight keeps and seven does not", () => {
    expect(after(newOracleProgress(), 9, 10, 8)).toEqual([1, 0, 2]);
    expect(after(newOracleProgress(), 9, 10, 8, 9)).toEqual([2, 1, 0]);
    expect(after(newOracleProgress(), 9, 10, 7, 9)).toEqual([1, 0, 1]);
  });

  it("step back at four, keep the best, and lead up again with one star", () => {
    const progress = { level: 5, best: 4, stars: 1, at: 0 };
    expect(after(progress, 5)).toEqual([5, 4, 0]);
    expect(after(progress, 4, 0)).toEqual([3, 4, 2]);
    expect(after(progress, 9)).toEqual([4, 4, 0]);
    expect(after(newOracleProgress(), 0)).toEqual([1, 0, 0]);
  });

  it("let the top level be played for ever", () => {
    expect(after(newOracleProgress(), ...Array(3 * ORACLE_LEVELS + 4).fill(10))).toEqual([12, 12, 1]);
  });

  it("deal no new challenge while one is under way, and take only first answers to that one", () => {
    const progress = newOracleProgress();
    beginChallenge(progress, 1);
    answerChoice(progress, { seed: 1, index: 0, move: ADD }, 10);
    beginChallenge(progress, 2);
    answerChoice(progress, { seed: 1, index: 0, move: MULTIPLY }, 70);
    answerChoice(progress, { seed: 2, index: 1, move: MULTIPLY }, 80);
    expect(progress).toMatchObject({ at: 0, challenge: { seed: 1, answers: [ADD] } });
  });

  it("lose no stars to a copy on which a challenge was only begun", () => {
    const [phone, tablet] = [newOracleProgress(), newOracleProgress()];
    after(phone, 10, 10);
    beginChallenge(tablet, 1);
    answerChoice(tablet, { seed: 1, index: 0, move: ADD }, 1e12);
    expect([mergeOracle(phone, tablet).stars, mergeOracle(tablet, phone).stars]).toEqual([2, 2]);
    expect(mergeOracle(newOracleProgress(), tablet)).toEqual(tablet);
  });

  it("merge to the later copy, unless the other has passed more", () => {
    const [high, low, lower] = [
      { level: 6, best: 5, stars: 1, at: 1 },
      { level: 2, best: 1, stars: 0, at: 2 },
      { level: 1, best: 1, stars: 2, at: 3 },
    ];
    expect([mergeOracle(low, lower), mergeOracle(lower, low)]).toEqual([lower, lower]);
    for (const merged of [mergeOracle(high, low), mergeOracle(low, high)]) expect(merged).toEqual({ ...high, at: 2 });
  });

  it("give no habit nine, and leave the last two answers open whatever came before", () => {
    const endings = new Map();
    for (const seed of range(20_000)) {
      const bests = bestsOf({ seed, level: 1 });
      const start = `${bests.slice(0, 8)}`;
      endings.set(start, (endings.get(start) ?? new Set()).add(`${bests.slice(8)}`));
    }
    const counts = [...endings.keys()].map((start) => start.split(MULTIPLY).length - 1);
    expect([Math.min(...counts), Math.max(...counts)]).toEqual([2, 6]);
    expect(new Set([...endings.values()].map(({ size }) => size))).toEqual(new Set([4]));
  });
});

describe("the choices", () => {
  it.each(LEVELS)("of level %i are as wanted, all different, and from all three rounds", (level) => {
    const [least, most] = searchFor({ seed: 0, level }).gap;
    const all = samplesAt(level).flat();
    for (const { lead, best, twist, advice, position } of all) {
      expect(advice.best).toBe(best);
      expect(Math.abs(lead)).toBeGreaterThanOrEqual(least);
      expect(Math.abs(lead)).toBeLessThan(most);
      expect(game.ruleOfThumb(position) !== best).toBe(twist !== null);
      expect(position.hands[position.toMove].total + 10 * position.face).toBeLessThanOrEqual(100);
    }
    for (const ten of samplesAt(level)) expect(new Set(ten.map(({ steps }) => JSON.stringify(steps))).size).toBe(10);
    expect(new Set(all.map(({ position }) => position.round))).toEqual(new Set([1, 2, 3]));
  });

  it("are the same when a challenge is opened again", () => {
    expect(choicesOf({ seed: 0, level: 12 })).toEqual(samplesAt(12)[0]);
  });
});

describe("simulated players", () => {
  it("climb by judgement alone", () => {
    const rows = challengersTable({ players: 5, after: [36, 100, 500] });
    const row = (name) => rows.find(({ player }) => player.startsWith(name));
    for (const name of ["Guesses", "Always adds", "Always multiplies", "Multiplies whenever"])
      expect(row(name).highest).toBe(0);
    expect(row("Sage").highest).toBe(6);
    expect(row("Perfect, but").highest).toBeLessThan(10);
    expect(rows.at(-1)["after 36"]).toBe(ORACLE_LEVELS);
    expect(row("Slowly")["after 100"]).toBeGreaterThan(2);
    expect(row("Slowly")["after 100"]).toBeLessThan(8);
    expect(row("Slowly")["after 500"]).toBe(ORACLE_LEVELS);
  });

  it("pass nothing in 20,000 guesses", () => {
    expect(climb(CHALLENGERS.Guesses, 20_000, 1).at(-1)).toBe(0);
  });
});

// "How close can you get?": a round with all its rolls on show.
import { at, range, sum } from "../../core/lists.ts";
import { addTurn, EMPTY_HAND, type Hand, isBust, scoreOf } from "./hand.ts";
import { type HouseRules, plus, pointsOf } from "./house-rules.ts";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;

type Difficulty = (typeof DIFFICULTIES)[number];

/** Some house rules allow no board of a difficulty, and then any will do. */
const MAX_TRIES = 2000;

export interface PuzzleBoard {
  readonly faces: readonly number[];
  /** The best total that the rolls allow. */
  readonly par: number;
}

/** What the rolls make with these multipliers. */
export function totalOf(faces: readonly number[], multipliers: readonly number[]): number {
  return faces.reduce((total, face, index) => plus(total, pointsOf(face, at(multipliers, index))), 0);
}

/** Takes the most that fits, roll by roll. With `looksAhead`, it keeps room for the later rolls at their smallest. */
function greedy(rules: HouseRules, faces: readonly number[], looksAhead: boolean): number {
  const least = at(rules.multipliers, 0);
  const hand = faces.reduce((before: Hand, face, index) => {
    const later = looksAhead ? faces.slice(index + 1) : [];
    const fits = (by: number): boolean =>
      !later.reduce((after, next) => addTurn(rules, after, next, least), addTurn(rules, before, face, by)).bust;
    return addTurn(rules, before, face, rules.multipliers.findLast(fits) ?? least);
  }, EMPTY_HAND);
  return scoreOf(hand);
}

/** In how many ways the rolls make each total that is no bust. */
function waysOf(rules: HouseRules, faces: readonly number[]): Map<number, number> {
  let ways = new Map([[0, 1]]);
  for (const face of faces) {
    const next = new Map<number, number>();
    for (const [total, count] of ways)
      for (const by of rules.multipliers) {
        const after = plus(total, pointsOf(face, by));
        if (!isBust(rules, after)) next.set(after, (next.get(after) ?? 0) + count);
      }
    ways = next;
  }
  return ways;
}

/** How many totals that the rolls allow are better than this one. */
export function totalsAbove(rules: HouseRules, faces: readonly number[], total: number): number {
  return [...waysOf(rules, faces).keys()].filter((other) => other > total).length;
}

/** Null if greed is best. An easy board yields to taking the biggest rolls first, while keeping room for the rest. */
function difficultyOf(rules: HouseRules, { faces, par }: PuzzleBoard, ways: number): Difficulty | null {
  const biggestFirst = [...faces].sort((a, b) => b - a);
  if ([faces, biggestFirst].some((order) => greedy(rules, order, false) === par)) return null;
  if (greedy(rules, faces, true) === par) return null;
  if (greedy(rules, biggestFirst, true) === par) return "easy";
  return ways > 2 ? "medium" : "hard";
}

/** Three boards, from easy to hard. */
export function puzzleBoards(rules: HouseRules, roll: () => number, maxTries = MAX_TRIES): PuzzleBoard[] {
  const found = new Map<Difficulty | null, PuzzleBoard>();
  const spare: PuzzleBoard[] = [];
  for (let tries = 0; tries < maxTries && !DIFFICULTIES.every((each) => found.has(each)); tries++) {
    const faces = range(rules.rolls).map(roll);
    const ways = waysOf(rules, faces);
    const board = { faces, par: Math.max(0, ...ways.keys()) };
    const difficulty = difficultyOf(rules, board, ways.get(board.par) ?? 0);
    if (difficulty && !found.has(difficulty)) found.set(difficulty, board);
    else spare.push(board);
  }
  spare.sort((a, b) => Math.sign(b.par) - Math.sign(a.par));
  return DIFFICULTIES.map((each, index) => found.get(each) ?? at(spare, index));
}

/** As many of each difficulty as `count` allows, the easy ones first. */
export function gradedBoards(rules: HouseRules, roll: () => number, count: number, maxTries?: number): PuzzleBoard[] {
  const sets = range(Math.ceil(count / DIFFICULTIES.length)).map(() => puzzleBoards(rules, roll, maxTries));
  return DIFFICULTIES.flatMap((_, difficulty) => sets.map((set) => at(set, difficulty))).slice(0, count);
}

/**
 * Three boards, from easy to hard, for rules that may allow few. Each needs some dice made bigger and some not, and
 * none has the dice of another, or of one that is `taken`, in any order.
 */
export function otherBoards(rules: HouseRules, roll: () => number, taken: readonly PuzzleBoard[]): PuzzleBoard[] {
  const diceOf = ({ faces }: PuzzleBoard): string => `${[...faces].sort()}`;
  const seen = new Set(taken.map(diceOf));
  const isGreedy = (board: PuzzleBoard, looksAhead: boolean): boolean =>
    greedy(rules, board.faces, looksAhead) === board.par;
  const tests: ((board: PuzzleBoard) => boolean)[] = [
    (board) => isGreedy(board, true),
    (board) => !isGreedy(board, false),
    (board) => !isGreedy(board, false) && !isGreedy(board, true),
  ];
  return tests.map((suits) => {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const faces = range(rules.rolls).map(roll);
      const board = { faces, par: Math.max(0, ...waysOf(rules, faces).keys()) };
      const alike = rules.multipliers.map((by) => pointsOf(sum(faces), by));
      if (board.par === 0 || alike.includes(board.par) || seen.has(diceOf(board)) || !suits(board)) continue;
      seen.add(diceOf(board));
      return board;
    }
    throw new Error("These rules allow no three such boards");
  });
}

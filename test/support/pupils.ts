// Simulated pupils, whose work goes through the report's own marking.
import { seededDie, seededWords } from "../../src/analysis/seeded.ts";
import { Marker } from "../../src/classroom/marking.ts";
import type { Need } from "../../src/classroom/needs.ts";
import { SkillLog } from "../../src/classroom/skill-log.ts";
import type { Sum } from "../../src/classroom/sums.ts";
import { at, range } from "../../src/core/lists.ts";
import { addTurn, EMPTY_HAND, type Hand } from "../../src/games/target-100/hand.ts";
import { multiplierOf, STANDARD_RULES as RULES } from "../../src/games/target-100/house-rules.ts";
import type { TargetPosition } from "../../src/games/target-100/position.ts";
import { ruleOfThumb } from "../../src/games/target-100/rule-of-thumb.ts";
import { SoloSolver } from "../../src/games/target-100/solo.ts";

const [LESSONS, ROUNDS] = [3, 3];

/** Every pupil slips so often, whatever else they do. */
const CARELESS = 1 / 25;

/** Some of these look like a misunderstanding: 10 too few is a dropped carry. */
const CARELESS_ERRORS = [-10, -2, -1, 1, 2, 10];

type Choose = (hand: Hand, face: number, random: () => number) => number;

interface Kind {
  readonly choose: Choose;
  readonly add?: (total: number, points: number) => number;
  /** What they should be named for. A sound pupil has none. */
  readonly need?: Need["kind"];
}

const solver = new SoloSolver(RULES);

const best: Choose = ({ turns, total }, face) => {
  const values = solver.options(turns.length, total, face);
  return at(RULES.multipliers, values.indexOf(Math.max(...values)));
};

function likeBot(hand: Hand, face: number, whim?: number): number {
  const position = { toMove: 0, face, hands: [hand, EMPTY_HAND] } as unknown as TargetPosition;
  return multiplierOf(ruleOfThumb(RULES, position, whim));
}

const byThumb: Choose = (hand, face) => likeBot(hand, face);

const upTo =
  (most: number): Choose =>
  ({ total }, face) =>
    total + 10 * face <= most ? 10 : 1;

const ones = (total: number, points: number): number => (total % 10) + (points % 10);
const tens = (total: number, points: number): number => Math.floor(total / 10) + Math.floor(points / 10);

const KINDS: Record<string, Kind> = {
  "Drops the carry: 48 + 5 = 43": {
    choose: byThumb,
    add: (total, points) => 10 * tens(total, points) + (ones(total, points) % 10),
    need: "no-carry",
  },
  "Writes both columns: 48 + 5 = 413": {
    choose: byThumb,
    add: (total, points) => Number(`${tens(total, points)}${ones(total, points)}`),
    need: "no-carry",
  },
  "Multiplies whenever it fits": { choose: upTo(RULES.target), need: "bold" },
  "Never multiplies": { choose: () => 1, need: "timid" },
  "Multiplies only up to 60": { choose: upTo(60), need: "timid" },
  "Plays like Pip": { choose: (hand, face, random) => likeBot(hand, face, random()), need: "timid" },
  "Sound: best play": { choose: best },
  "Sound: the rule of thumb": { choose: byThumb },
};

function needsOf({ choose, add = (a, b) => a + b }: Kind, roll: () => number, random: () => number): Need[] {
  const log = new SkillLog();
  for (const week of range(LESSONS)) {
    const rounds = range(ROUNDS).map(() => ({ faces: range(RULES.rolls).map(roll) }));
    const sums: Sum[] = [];
    const choices = rounds.map(({ faces }, round) => {
      let hand = EMPTY_HAND;
      return faces.map((face, turn) => {
        if (hand.bust) return null;
        const by = choose(hand, face, random);
        const [total, points] = [hand.total, face * by];
        const error = random() < CARELESS ? at(CARELESS_ERRORS, Math.floor(random() * CARELESS_ERRORS.length)) : 0;
        const answers = new Set([Math.abs(add(total, points) + error), total + points]);
        sums.push({ round, turn, total, points, answers: [...answers] });
        hand = addTurn(RULES, hand, face, by);
        return by;
      });
    });
    const [record, work] = [{ kind: "live", at: week, rules: RULES, adding: true, rounds } as const, { choices, sums }];
    log.add(record, new Marker(record).mark(work));
  }
  return log.report().needs;
}

/**
 * For each kind of pupil, the share of `count` who are named after three lessons of three rounds, each on rolls of
 * their own: for their `need`, or for anything at all if they are sound and so have none.
 */
export function sharesNamed(count: number, seed: number): { pupil: string; need?: Need["kind"]; share: number }[] {
  return Object.entries(KINDS).map(([pupil, kind]) => {
    const [roll, nextWord] = [seededDie(RULES.faces, seed), seededWords(~seed)];
    const named = range(count).filter(() =>
      needsOf(kind, roll, () => nextWord() / 2 ** 32).some((need) => !kind.need || need.kind === kind.need),
    );
    return { pupil, ...(kind.need && { need: kind.need }), share: named.length / count };
  });
}

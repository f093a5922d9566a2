// Marks one pupil's work in one lesson.
import { at } from "../core/lists.ts";
import { BUST_SCORE, handOf, isBust, scoreOf } from "../games/target-100/hand.ts";
import { defaultMultiplier, type HouseRules, plus, pointsOf } from "../games/target-100/house-rules.ts";
import { type Slip, slipsFitting } from "../games/target-100/slips.ts";
import { hindsight, SoloSolver } from "../games/target-100/solo.ts";
import { type Chance, chancesInChoice, SKILLS, type Skill, skillsInSum, type Turn } from "../learning/skills.ts";
import { costlyOptions } from "./rival.ts";
import { countUnanswered } from "./unanswered.ts";
import { type LessonRecord, type Rival, roundsOf, timeOfTurn, type Work } from "./work.ts";

export const MISJUDGEMENTS = ["bust", "bold", "timid"] as const;

export type Misjudgement = (typeof MISJUDGEMENTS)[number];

/** A choice that costs less than this share of the target, on average, is as good as the best. */
const TOLERANCE = 0.03;

export interface Tally extends Record<Misjudgement, number> {
  sums: number;
  rightFirstTime: number;
  /** Sums that were set and got no answer. `sums` leaves them out. */
  unanswered: number;
  /** Each different wrong answer, by kind. */
  slips: Partial<Record<Slip, number>>;
  /** Those that were made, and that made a difference. */
  choices: number;
  missed: number;
  boards: number;
  boardsAtBest: number;
}

export interface WrongSum {
  readonly total: number;
  readonly points: number;
  readonly answers: readonly { readonly answer: number; readonly slip: Slip | null }[];
}

export interface PoorChoice {
  readonly kind: Misjudgement;
  readonly target: number;
  readonly total: number;
  /** After this one. */
  readonly rollsLeft: number;
  readonly chose: number;
  readonly best: number;
  /** In points of the round's score, on average over all the rolls that could have followed. */
  readonly cost: number;
}

export interface MissedSum extends WrongSum {
  /** For each answer, every slip that would give it. */
  readonly fits: readonly (readonly Slip[])[];
}

/** How a chance went: what the pupil did wrong, or null if they were right. */
export type Outcome = MissedSum | PoorChoice | null;

export type BySkill<Item> = Partial<Record<Skill, Item[]>>;

export interface Marks {
  readonly tally: Tally;
  readonly wrongSums: readonly WrongSum[];
  readonly poorChoices: readonly PoorChoice[];
  /** The chances by when they came, oldest first. Null is homework whose time was not stored. */
  readonly timeline: readonly (readonly [time: number | null, outcomes: BySkill<Outcome>])[];
}

type OnChance = (turn: number, skill: Skill, outcome: Outcome) => void;

interface Verdict {
  readonly mattered: boolean;
  /** A missed chance is always a poor choice too, since it costs more than `TOLERANCE`. */
  readonly poor: PoorChoice | null;
  readonly chances: readonly Chance[];
}

const MOOT: Verdict = { mattered: false, poor: null, chances: [] };

/** Whether each chance was taken rightly. */
export function resultsOf(timeline: Marks["timeline"]): BySkill<boolean> {
  const results = SKILLS.map(
    (skill) => [skill, timeline.flatMap(([, each]) => each[skill] ?? []).map((miss) => !miss)] as const,
  );
  return Object.fromEntries(results.filter(([, { length }]) => length > 0));
}

export function newTally(): Tally {
  return {
    sums: 0,
    rightFirstTime: 0,
    unanswered: 0,
    slips: {},
    choices: 0,
    missed: 0,
    bust: 0,
    bold: 0,
    timid: 0,
    boards: 0,
    boardsAtBest: 0,
  };
}

const COUNTS = Object.keys(newTally()).filter((name) => name !== "slips") as Exclude<keyof Tally, "slips">[];

export function addTally(to: Tally, from: Tally): void {
  for (const name of COUNTS) to[name] += from[name];
  for (const [slip, count] of Object.entries(from.slips) as [Slip, number][])
    to.slips[slip] = (to.slips[slip] ?? 0) + count;
}

/** What is known of one sum, whoever was set it. */
interface KnownSum {
  readonly skills: readonly Skill[];
  /** By answer. */
  readonly fits: Map<number, readonly Slip[]>;
}

function remember<Key, Value>(known: Map<Key, Value>, key: Key, value: NoInfer<Value>): Value {
  known.set(key, value);
  return value;
}

/** A class mostly keeps its rules from week to week. */
let latest: { readonly key: string; readonly solver: SoloSolver } | undefined;

function solverFor(rules: HouseRules): SoloSolver {
  const key = JSON.stringify(rules);
  if (latest?.key !== key) latest = { key, solver: new SoloSolver(rules) };
  return latest.solver;
}

/** Marks all of one lesson's work. Only what a pupil could see counts, never the rolls that came after. */
export class Marker {
  readonly #record: LessonRecord;
  readonly #rules: HouseRules;
  readonly #solver: SoloSolver;
  readonly #pars: readonly number[];
  /** A class shares its rolls, so most sums and choices have been met already. Both are kept by the total before. */
  readonly #sums = new Map<number, Map<number, KnownSum>>();
  readonly #verdicts = new Map<number, Map<number, Verdict>>();

  constructor(record: LessonRecord) {
    const { kind, rules, rounds } = record;
    this.#record = record;
    this.#rules = rules;
    this.#solver = solverFor(rules);
    this.#pars = kind === "boards" ? rounds.map(({ faces, par }) => par ?? scoreOf(hindsight(rules, faces))) : [];
  }

  mark(work: Work): Marks {
    const { choices, sums } = work;
    const rules = this.#rules;
    const tally = newTally();
    tally.unanswered = countUnanswered(this.#record, work);
    const wrongSums: WrongSum[] = [];
    const poorChoices: PoorChoice[] = [];
    const timeline = new Map<number | null, BySkill<Outcome>>();
    const note = (time: number | null, skill: Skill, outcome: Outcome): void => {
      const outcomes = timeline.get(time) ?? remember(timeline, time, {});
      const earlier = outcomes[skill];
      if (earlier) earlier.push(outcome);
      else outcomes[skill] = [outcome];
    };
    for (const [index, { round, turn, total, points, answers: given, undone }] of sums.entries()) {
      const known = this.#sumOf(total, points);
      const fits = given.map(
        (answer) => known.fits.get(answer) ?? remember(known.fits, answer, slipsFitting(rules, total, points, answer)),
      );
      tally.sums++;
      for (const [slip] of fits) if (slip) tally.slips[slip] = (tally.slips[slip] ?? 0) + 1;
      let wrong: MissedSum | null = null;
      if (at(fits, 0).length === 0) tally.rightFirstTime++;
      else {
        const answers = given.map((answer, index) => ({ answer, slip: at(fits, index)[0] ?? null }));
        wrong = { total, points, answers, fits };
        wrongSums.push(wrong);
      }
      // A replay can set a sum again, just after its answer was seen.
      const isRepeat =
        (undone ?? this.#record.rounds[round])?.replay &&
        sums.findIndex((sum) => sum.total === total && sum.points === points) < index;
      const time = undone?.at ?? timeOfTurn(this.#record, work, round, turn);
      if (!isRepeat) for (const skill of known.skills) note(time, skill, wrong);
    }
    for (const [round, made] of choices.entries()) {
      const { faces, replay, rival, par = this.#pars[round] } = at(roundsOf(this.#record, work), round);
      if (this.#record.kind === "boards") {
        tally.boards++;
        if (scoreOf(handOf(rules, faces, made)) === par) tally.boardsAtBest++;
      } else {
        // In a replay the rolls to come are known, so a choice that is poor on average may be the right one.
        const onChance: OnChance = (turn, skill, outcome) =>
          replay || note(timeOfTurn(this.#record, work, round, turn), skill, outcome);
        poorChoices.push(...this.#judge({ faces, rival }, made, tally, onChance));
      }
    }
    return { tally, wrongSums, poorChoices, timeline: [...timeline].sort(([a], [b]) => (a ?? 0) - (b ?? 0)) };
  }

  #sumOf(total: number, points: number): KnownSum {
    const known = this.#sums.get(total) ?? remember(this.#sums, total, new Map());
    return (
      known.get(points) ?? remember(known, points, { skills: skillsInSum(this.#rules, total, points), fits: new Map() })
    );
  }

  #judge(
    { faces, rival }: { faces: readonly number[]; rival: Rival | undefined },
    made: readonly (number | null)[],
    tally: Tally,
    onChance: OnChance,
  ): PoorChoice[] {
    const poorChoices: PoorChoice[] = [];
    let total = 0;
    for (const [turn, by] of made.entries()) {
      const face = at(faces, turn);
      if (by === null) tally.missed += Number(!isBust(this.#rules, total));
      else {
        const { mattered, poor, chances } = rival
          ? this.#verdictAgainst(rival, { turn, total, face }, by)
          : this.#verdictOn({ turn, total, face }, by);
        tally.choices += Number(mattered);
        if (poor) {
          tally[poor.kind]++;
          poorChoices.push(poor);
        }
        for (const { skill, right } of chances) onChance(turn, skill, right ? null : poor);
      }
      total = plus(total, pointsOf(face, by ?? defaultMultiplier(this.#rules)));
    }
    return poorChoices;
  }

  /** A choice is poor only if it is so both alone and against this opponent, and counts only if the game hung on it. */
  #verdictAgainst(rival: Rival, turn: Turn, by: number): Verdict {
    const costly = costlyOptions(this.#rules, rival, turn);
    if (!costly.includes(true)) return MOOT;
    const alone = this.#verdictOn(turn, by);
    return alone.poor && !costly[this.#rules.multipliers.indexOf(by)] ? { ...MOOT, mattered: true } : alone;
  }

  #verdictOn(turn: Turn, by: number): Verdict {
    const { rolls, multipliers } = this.#rules;
    const known = this.#verdicts.get(turn.total) ?? remember(this.#verdicts, turn.total, new Map());
    const key = (turn.face * rolls + turn.turn) * multipliers.length + multipliers.indexOf(by);
    return known.get(key) ?? remember(known, key, this.#weigh(turn, by));
  }

  #weigh({ turn, total, face }: Turn, by: number): Verdict {
    const { target, rolls, multipliers } = this.#rules;
    const options = this.#solver.options(turn, total, face);
    const [top, value] = [Math.max(...options), at(options, multipliers.indexOf(by))];
    if (top - Math.min(...options) <= 1e-9) return MOOT;
    const [chose, best] = [pointsOf(face, by), pointsOf(face, at(multipliers, options.indexOf(top)))];
    const kind = chose < best ? "timid" : value === BUST_SCORE ? "bust" : "bold";
    const isPoor = kind === "bust" || top - value >= TOLERANCE * target;
    return {
      mattered: true,
      poor: isPoor ? { kind, target, total, rollsLeft: rolls - turn - 1, chose, best, cost: plus(top, -value) } : null,
      chances: chancesInChoice(this.#rules, this.#solver, { turn, total, face }, by),
    };
  }
}

// Who needs help, and with what.
import { sum } from "../core/lists.ts";
import { SLIPS, type Slip } from "../games/target-100/slips.ts";
import { type Marks, MISJUDGEMENTS, type Misjudgement, type PoorChoice, type WrongSum } from "./marking.ts";

/** Only a pupil's latest lessons count, so that a misunderstanding which has gone is not held against them. */
export const RECENT_LESSONS = 4;
const EXAMPLES = 3;

/** A need takes at least so many cases, and so great a share of the chances for one. */
const BARS = {
  slip: { count: 2, share: 0.1 },
  adding: { count: 3, share: 0.4 },
  bust: { count: 2, share: 0.08 },
  choice: { count: 4, share: 0.25 },
};

export interface Need {
  /** `adding` is many wrong sums with no one slip behind them. */
  readonly kind: Exclude<Slip, "other"> | "adding" | Misjudgement;
  /** In how many sums or choices it showed, out of how many. */
  readonly count: number;
  readonly outOf: number;
  /** The latest wrong sums of this kind, or the costliest choices. */
  readonly sums: readonly WrongSum[];
  readonly choices: readonly PoorChoice[];
}

/** The most pressing first: a misunderstanding of number comes before a misjudged game. */
export function needsIn(recent: readonly Marks[]): Need[] {
  const [sums, choices] = [sum(recent.map(({ tally }) => tally.sums)), sum(recent.map(({ tally }) => tally.choices))];
  const passes = (bar: keyof typeof BARS, { count, outOf }: Need): boolean =>
    count >= BARS[bar].count && count >= BARS[bar].share * outOf;
  const ofSums = (kind: Need["kind"], cases: readonly WrongSum[]): Need => ({
    kind,
    count: cases.length,
    outOf: sums,
    sums: cases.slice(-EXAMPLES),
    choices: [],
  });
  const wrong = recent.flatMap(({ wrongSums }) => wrongSums);
  const slips = SLIPS.filter((slip) => slip !== "other")
    .map((slip) =>
      ofSums(
        slip,
        wrong.filter(({ answers }) => answers.some((each) => each.slip === slip)),
      ),
    )
    .filter((need) => passes("slip", need));
  const adding = slips.length === 0 ? [ofSums("adding", wrong)].filter((need) => passes("adding", need)) : [];
  const poor = recent.flatMap(({ poorChoices }) => poorChoices).sort((a, b) => b.cost / b.target - a.cost / a.target);
  const misjudged = MISJUDGEMENTS.map((kind): Need => {
    const cases = poor.filter((choice) => choice.kind === kind);
    return { kind, count: cases.length, outOf: choices, sums: [], choices: cases.slice(0, EXAMPLES) };
  }).filter((need) => passes(need.kind === "bust" ? "bust" : "choice", need));
  return [...slips, ...adding, ...misjudged].sort((a, b) => urgency(b) - urgency(a));
}

export function urgency({ count, outOf, sums }: Need): number {
  return Number(sums.length > 0) + count / outOf;
}

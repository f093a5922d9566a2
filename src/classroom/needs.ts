// What lies behind the skills that need help.
import { at } from "../core/lists.ts";
import { SLIPS, type Slip } from "../games/target-100/slips.ts";
import { standingOf } from "../learning/mastery.ts";
import { type ChoiceSkill, isChoiceSkill, SKILLS, type Skill } from "../learning/skills.ts";
import type { Misjudgement, MissedSum, Outcome, PoorChoice, WrongSum } from "./marking.ts";

const EXAMPLES = 3;

const MISJUDGED: Readonly<Record<ChoiceSkill, Misjudgement>> = {
  "stay-under": "bust",
  "leave-room": "bold",
  "use-room": "timid",
};

export interface Need {
  /** `adding` is wrong sums with no one slip behind them. */
  readonly kind: Exclude<Slip, "other"> | "adding" | Misjudgement;
  readonly skill: Skill;
  /** Other skills that need help for the same reason. */
  readonly alsoIn: readonly Skill[];
  /** The misses among `skill`'s latest chances, and how many those are. */
  readonly count: number;
  readonly outOf: number;
  /** Of those misses, the latest sums of this kind, or the costliest choices. */
  readonly sums: readonly WrongSum[];
  readonly choices: readonly PoorChoice[];
}

/**
 * The commonest slip, if it comes twice, with the sums that show it. Later tries are often guesses, so a tie goes to
 * what the pupil wrote first, and then to the carry.
 */
function slipBehind(wrong: readonly MissedSum[]): Pick<Need, "kind" | "sums"> {
  const cases = SLIPS.filter((slip) => slip !== "other").map((kind) => {
    const sums = wrong.filter(({ fits }) => fits.flat().includes(kind));
    const atFirst = sums.filter(({ fits }) => at(fits, 0).includes(kind)).length;
    return { kind, sums, tieBreak: 2 * atFirst + Number(kind === "no-carry") };
  });
  const commonest = cases.reduce((a, b) => ((b.sums.length - a.sums.length || b.tieBreak - a.tieBreak) > 0 ? b : a));
  return commonest.sums.length >= 2 ? commonest : { kind: "adding", sums: wrong };
}

function needIn(skill: Skill, latest: readonly Outcome[]): Need[] {
  const { chances, right, state } = standingOf(latest.map((miss) => !miss));
  if (state !== "needs-help") return [];
  const need = { skill, alsoIn: [], count: chances - right, outOf: chances, sums: [], choices: [] };
  const misses = latest.filter((miss) => miss !== null);
  if (isChoiceSkill(skill)) {
    const choices = misses.filter((miss) => "cost" in miss).sort((a, b) => b.cost / b.target - a.cost / a.target);
    return [{ ...need, kind: MISJUDGED[skill], choices: choices.slice(0, EXAMPLES) }];
  }
  const { kind, sums } = slipBehind(misses.filter((miss) => "answers" in miss));
  return [{ ...need, kind, sums: sums.slice(-EXAMPLES) }];
}

/** One misunderstanding is one need, however many skills it shows in. It is told by the skill that it hits hardest. */
export function needsIn(latestAt: (skill: Skill) => readonly Outcome[]): Need[] {
  const all = SKILLS.flatMap((skill) => needIn(skill, latestAt(skill))).sort(mostPressingFirst);
  const kinds = [...new Set(all.map(({ kind }) => kind))];
  const merged = kinds.map((kind) => {
    const alike = all.filter((need) => need.kind === kind);
    const chief = alike.find(({ skill }) => kind === "no-carry" && skill === "carry") ?? at(alike, 0);
    return { ...chief, alsoIn: alike.filter((need) => need !== chief).map(({ skill }) => skill) };
  });
  return merged.sort(mostPressingFirst);
}

/** A misunderstanding of number comes before a misjudged game. */
export function mostPressingFirst(a: Need, b: Need): number {
  const urgency = ({ skill, count, outOf }: Need): number => Number(!isChoiceSkill(skill)) + count / outOf;
  return urgency(b) - urgency(a) || b.count - a.count;
}

// What Target 100 exercises, and which sums and choices are a chance to show it.
import { at } from "../core/lists.ts";
import { isBust } from "../games/target-100/hand.ts";
import { type HouseRules, hundredths, plus, pointsOf } from "../games/target-100/house-rules.ts";
import { carries } from "../games/target-100/slips.ts";
import type { SoloSolver } from "../games/target-100/solo.ts";

const NUMBER_SKILLS = ["ten-times", "ones", "tens", "carry", "coins", "hundreds", "tenths"] as const;
export const CHOICE_SKILLS = ["stay-under", "leave-room", "use-room"] as const;

/** The arithmetic first. */
export const SKILLS = [...NUMBER_SKILLS, ...CHOICE_SKILLS] as const;

export type NumberSkill = (typeof NUMBER_SKILLS)[number];
export type ChoiceSkill = (typeof CHOICE_SKILLS)[number];
export type Skill = NumberSkill | ChoiceSkill;

export interface Chance<Of extends Skill = Skill> {
  readonly skill: Of;
  readonly right: boolean;
}

/** A roll that awaits its choice. Turns count from 0. */
export interface Turn {
  readonly turn: number;
  readonly total: number;
  readonly face: number;
}

/** An option is plainly poor if it costs this share of the target, on average. Closer calls show no skill. */
const PLAINLY_POOR = 0.08;

export function isChoiceSkill(skill: Skill): skill is ChoiceSkill {
  return CHOICE_SKILLS.some((each) => each === skill);
}

/** Always taking the most, or the least, shows one skill at choosing by missing these. */
export function opposites(skill: Skill): ChoiceSkill[] {
  return skill === "use-room" ? ["leave-room", "stay-under"] : isChoiceSkill(skill) ? ["use-room"] : [];
}

/** A round's first total shows only whether ten times the die is understood. Adding nothing shows no skill. */
export function skillsInSum(rules: HouseRules, total: number, points: number): NumberSkill[] {
  if (points === 0) return [];
  if (total === 0) return `${rules.multipliers}` === "1,10" && points % 10 === 0 ? ["ten-times"] : [];
  const carry: NumberSkill[] = carries(total, points) ? ["carry"] : [];
  if ([total, points].some((amount) => hundredths(amount) % 100 !== 0)) return [...carry, "tenths"];
  if (rules.target > 100 && Math.max(total, points) >= 100) return [...carry, "hundreds"];
  if (rules.multipliers.includes(5)) return [...carry, "coins"];
  return carry.length > 0 ? carry : [points < 10 ? "ones" : "tens"];
}

/** For the question "What is 4 × 10?". */
export function skillsInWorth(multiplier: number): NumberSkill[] {
  const skill = ({ 10: "ten-times", 5: "coins", 100: "hundreds", 0.1: "tenths" } as const)[multiplier];
  return skill ? [skill] : [];
}

/** By multiplier, the skill that taking it would miss, or null for a sensible one. Later rolls play no part. */
export function pitfalls(rules: HouseRules, solver: SoloSolver, { turn, total, face }: Turn): (ChoiceSkill | null)[] {
  const values = solver.options(turn, total, face);
  const top = Math.max(...values);
  return values.map((value, option) => {
    if (top - value < PLAINLY_POOR * rules.target) return null;
    if (option < values.indexOf(top)) return "use-room";
    return isBust(rules, plus(total, pointsOf(face, at(rules.multipliers, option)))) ? "stay-under" : "leave-room";
  });
}

/** A sensible choice shows every skill that was at stake. A poor one misses its own, and says nothing of the others. */
export function chancesInChoice(
  rules: HouseRules,
  solver: SoloSolver,
  turn: Turn,
  multiplier: number,
): Chance<ChoiceSkill>[] {
  const all = pitfalls(rules, solver, turn);
  const missed = all[rules.multipliers.indexOf(multiplier)];
  if (missed) return [{ skill: missed, right: false }];
  return CHOICE_SKILLS.filter((skill) => all.includes(skill)).map((skill) => ({ skill, right: true }));
}

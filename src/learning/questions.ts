// What a child is asked after a choice.
import { type HouseRules, pointsOf } from "../games/target-100/house-rules.ts";
import { type Chance, type NumberSkill, skillsInSum, skillsInWorth } from "./skills.ts";
import type { Stage } from "./stages.ts";

export interface Question {
  /** "What is 4 × 10?", or the new total. */
  readonly asks: "worth" | "sum";
  readonly rules: HouseRules;
  readonly total: number;
  readonly face: number;
  readonly multiplier: number;
}

export function skillsIn({ asks, rules, total, face, multiplier }: Question): NumberSkill[] {
  return asks === "worth" ? skillsInWorth(multiplier) : skillsInSum(rules, total, pointsOf(face, multiplier));
}

/** A round's first total is only what its die is worth, and is asked as that. What shows no skill is not asked. */
export function questionAfter(asks: Stage["asks"], choice: Omit<Question, "asks">): Question | null {
  const question = asks && { ...choice, asks: choice.total === 0 ? ("worth" as const) : asks };
  return question && skillsIn(question).length > 0 ? question : null;
}

export function chancesInAnswer(question: Question, right: boolean): Chance[] {
  return skillsIn(question).map((skill) => ({ skill, right }));
}

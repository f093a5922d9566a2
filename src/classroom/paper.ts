// Practice on paper: its boards, and each chance that they hold as a question of its own.
import type { Hand } from "../games/target-100/hand.ts";
import { plus } from "../games/target-100/house-rules.ts";
import { hindsight, SoloSolver } from "../games/target-100/solo.ts";
import { CHANCES_A_ROUND, PracticeSets } from "../learning/practice-sets.ts";
import type { Skill, Turn } from "../learning/skills.ts";
import { focusOf } from "./assignment.ts";
import type { LessonRecord } from "./work.ts";

/** A sum or a choice, with the multiplier that best play takes there. */
export interface PaperQuestion extends Turn {
  readonly skill: Skill;
  readonly multiplier: number;
}

export interface Paper {
  readonly questions: readonly PaperQuestion[];
  /** The best hand that each board allows. */
  readonly boards: readonly Hand[];
}

function questionsOn({ rules, rounds, stage }: LessonRecord, skill: Skill): PaperQuestion[] {
  const [sets, solver] = [new PracticeSets(rules), new SoloSolver(rules)];
  const questions = new Map<string, PaperQuestion>();
  for (const [round, { faces }] of rounds.entries()) {
    const focus = focusOf(skill, stage, round);
    let total = 0;
    for (const [turn, { face, multiplier, added }] of solver.play(faces).turns.entries()) {
      const question = { skill: focus, turn, total, face, multiplier: focus === "ten-times" ? 10 : multiplier };
      const key = focus === "ten-times" ? `${face}` : `${total} ${face}`;
      const isWanted = questions.size < CHANCES_A_ROUND * (round + 1) && !questions.has(key);
      if (isWanted && sets.isChance(focus, question, multiplier)) questions.set(key, question);
      total = plus(total, added);
    }
  }
  return [...questions.values()];
}

export function paperFor(record: LessonRecord): Paper {
  const { rules, rounds, skill } = record;
  return {
    questions: skill ? questionsOn(record, skill) : [],
    boards: rounds.map(({ faces }) => hindsight(rules, faces)),
  };
}

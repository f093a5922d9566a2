// Reading a round that is played alone.
import { at } from "../core/lists.ts";
import { type Hand, handOf } from "../games/target-100/hand.ts";
import type { HouseRules } from "../games/target-100/house-rules.ts";
import type { Round, Turns } from "./progress.ts";
import { type Question, questionAfter } from "./questions.ts";
import { type Chance, type ChoiceSkill, chancesInChoice, isChoiceSkill, type Turn } from "./skills.ts";
import { isTaught, type Stage, solverFor, stageOf } from "./stages.ts";

type Helped = Turns & Partial<Pick<Round, "help" | "owed">>;

export function rulesOf({ of, help }: Pick<Helped, "of" | "help">): HouseRules {
  return stageOf(of)[help ? "easier" : "rules"];
}

/** A child who is being helped with choices is spared the sums. */
export function asksIn({ of, help, focus }: Pick<Helped, "of" | "help" | "focus">): Stage["asks"] {
  return help && isChoiceSkill(focus) ? null : stageOf(of).asks;
}

export function isChoosing({ faces, made }: Turns): boolean {
  return faces.length > made.length;
}

/** A choice whose question is open is not on the board yet, or the board would answer it. */
export function handIn(round: Helped): Hand {
  return handOf(rulesOf(round), round.faces, round.owed ? round.made.slice(0, -1) : round.made);
}

/** The last roll, and the total that it met. */
export function lastTurn(round: Helped): Turn {
  const turn = round.faces.length - 1;
  const { total } = handOf(rulesOf(round), round.faces, round.made.slice(0, turn));
  return { turn, total, face: at(round.faces, turn) };
}

/** What taking the last roll so would show. What has not been taught yet is held against nobody. */
export function chancesAt(round: Helped, multiplier: number): Chance<ChoiceSkill>[] {
  const rules = rulesOf(round);
  const chances = chancesInChoice(rules, solverFor(rules), lastTurn(round), multiplier);
  return chances.filter(({ skill }) => isTaught(stageOf(round.of), skill));
}

export function bestMultiplier(round: Helped): number {
  const [rules, { turn, total, face }] = [rulesOf(round), lastTurn(round)];
  const values = solverFor(rules).options(turn, total, face);
  return at(rules.multipliers, values.indexOf(Math.max(...values)));
}

/** The question that the last choice set, until the next roll. */
export function questionIn(round: Helped): Question | null {
  if (isChoosing(round) || round.made.length === 0) return null;
  const { turn, total, face } = lastTurn(round);
  return questionAfter(asksIn(round), { rules: rulesOf(round), total, face, multiplier: at(round.made, turn) });
}

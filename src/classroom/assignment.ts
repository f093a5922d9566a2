// What a piece of homework is made of, and its rolls.
import { seededDie } from "../analysis/seeded.ts";
import { at, range } from "../core/lists.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { checkRules } from "../games/rule-book.ts";
import { gradedBoards } from "../games/target-100/boards.ts";
import type { HouseRules } from "../games/target-100/house-rules.ts";
import { RULE_BOOK } from "../games/target-100/rule-book.ts";
import { workOf } from "../games/target-100/rule-limits.ts";
import { CHANCES_A_ROUND, PracticeSets } from "../learning/practice-sets.ts";
import { isChoiceSkill, opposites, type Skill } from "../learning/skills.ts";
import { type StageId, stageFor, stageOf } from "../learning/stages.ts";
import { MAX_TITLE_LENGTH, parseLine } from "../people/text.ts";
import type { LessonRecord } from "./work.ts";

export const MAX_HOMEWORK = 12;
/** What one press on the report sets. */
export const PRACTICE_ROUNDS = 6;

/** The search for good boards runs beside live games, so heavy rules get a short one. */
const SEARCH = 500_000_000;
const [FEWEST_TRIES, MOST_TRIES] = [10, 300];

export interface Assignment extends Pick<LessonRecord, "rules" | "adding" | "skill" | "stage"> {
  readonly kind: "rounds" | "boards";
  readonly count: number;
}

/** As a teacher asks for it. */
export interface Wish extends Pick<Assignment, "kind" | "count" | "skill" | "stage"> {
  readonly rules?: Partial<HouseRules> | undefined;
  readonly adding?: boolean | undefined;
}

type Rounds = LessonRecord["rounds"];

export function parseTitle(text: string): Result<string> {
  return parseLine(text, "label", MAX_TITLE_LENGTH);
}

/** The chances in each round of a trial. Its searches are short, so that full ones will hardly ever fail, and it is the same each time. */
function chancesUnder(rules: HouseRules, skill: Skill): number[] {
  const [sets, roll] = [new PracticeSets(rules), seededDie(rules.faces, 1)];
  return range(4).map(() => sets.next(skill, roll, 1 / 4).chances);
}

/** A skill is practised under the class's own rules if it comes up enough in them, and otherwise under its stage's. */
export function assign(wish: Wish, classRules: HouseRules): Result<Assignment> {
  const { kind, count } = wish;
  if (wish.stage) {
    if (wish.rules || wish.skill) return fail("bad-input", message("homework.stage"));
    const { id, rules, skills, asks } = stageOf(wish.stage);
    const adding = kind === "rounds" && (wish.adding ?? asks !== null);
    return ok({ kind, count, rules, adding, skill: skills[0], stage: id });
  }
  const { skill } = wish;
  const checked = checkRules(RULE_BOOK, wish.rules ?? classRules);
  if (!checked.ok) return checked;
  const adding = kind === "rounds" && (wish.adding ?? (skill !== undefined && !isChoiceSkill(skill)));
  if (!skill) return ok({ kind, count, rules: checked.value, adding });
  const chances = chancesUnder(checked.value, skill);
  if (wish.rules && Math.max(...chances) === 0) return fail("bad-rules", message("homework.no-chances"));
  const suits = (): boolean =>
    Math.min(...chances) >= CHANCES_A_ROUND &&
    opposites(skill).every((other) => Math.min(...chancesUnder(checked.value, other)) > 0);
  const rules = wish.rules || suits() ? checked.value : stageFor(skill).rules;
  return ok({ kind, count, rules, adding, skill });
}

/**
 * A stage's new idea has every other round, and its other skills share the rest. A skill at choosing gives every third
 * round to its opposite, or one button would always be right.
 */
export function focusOf(skill: Skill, stage: StageId | undefined, round: number): Skill {
  const [others, every] = stage ? [stageOf(stage).skills.slice(1), 2] : [opposites(skill), 3];
  return round % every !== 1 || others.length === 0 ? skill : at(others, Math.floor(round / every) % others.length);
}

export function rollRounds({ kind, rules, count, skill, stage }: Assignment, roll: () => number): Rounds {
  if (skill) {
    const sets = new PracticeSets(rules);
    return range(count).map((round) => ({
      faces: sets.next(focusOf(skill, stage, round), roll).faces,
    }));
  }
  if (kind === "rounds") return range(count).map(() => ({ faces: range(rules.rolls).map(roll) }));
  const tries = Math.max(FEWEST_TRIES, Math.min(MOST_TRIES, SEARCH / workOf(rules)));
  return gradedBoards(rules, roll, count, tries);
}

/** The class's rolls, made once as the homework is set. */
export function rollHomework(assignment: Assignment, roll: () => number): Result<Rounds> {
  const rounds = rollRounds(assignment, roll);
  return rounds.some(({ par }) => par === 0) ? fail("bad-rules", message("homework.no-boards")) : ok(rounds);
}

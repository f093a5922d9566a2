// Work as a code for the board or a printed sheet. It is a stored format, and so are the rolls that it gives.
import { seededDie } from "../analysis/seeded.ts";
import { at, range } from "../core/lists.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { rollDie } from "../dice/word.ts";
import { checkRules, isSameRules } from "../games/rule-book.ts";
import { type HouseRules, hundredths, STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { PRESETS } from "../games/target-100/presets.ts";
import { RULE_BOOK } from "../games/target-100/rule-book.ts";
import { MAX_FACES } from "../games/target-100/rule-limits.ts";
import { SKILLS } from "../learning/skills.ts";
import { STAGES } from "../learning/stages.ts";
import { type Assignment, MAX_HOMEWORK, rollHomework } from "./assignment.ts";
import { readCode } from "./codes.ts";
import { checksumOf, LetterReader, pack, roomIn, unpack, withCheck, writeCount, writeFixed } from "./letters.ts";
import type { LessonRecord } from "./work.ts";

/** Neither passes for the other, or a sheet would give away the answers to homework. */
export type CodeUse = "homework" | "sheet";

const [VERSION, VERSIONS] = [1, 4];
export const CLASS_LETTERS = 3;
const [FIELD_LETTERS, CHECK_LETTERS] = [6, 3];
/** The most unusual rules take about half as many. */
export const MAX_CODE_LENGTH = 150;

const WAYS = [
  { kind: "rounds", adding: false },
  { kind: "rounds", adding: true },
  { kind: "boards", adding: false },
] as const;

const SUBJECTS: readonly Pick<Assignment, "skill" | "stage">[] = [
  {},
  ...SKILLS.map((skill) => ({ skill })),
  ...STAGES.map(({ id, skills }) => ({ skill: skills[0], stage: id })),
];

/** Any other rules are spelled out, which makes a code longer. */
const KNOWN_RULES = [...PRESETS, ...STAGES].map(({ rules }) => rules);

const FIELDS = [VERSIONS, MAX_HOMEWORK, WAYS.length, SUBJECTS.length, KNOWN_RULES.length + 1];
const SEEDS = Math.floor(roomIn(FIELD_LETTERS) / FIELDS.reduce((a, b) => a * b));

export interface CodedWork {
  /** In its one spelling. */
  readonly code: string;
  readonly classCode: string;
  readonly assignment: Assignment;
}

const isWhole = (amount: number): boolean => hundredths(amount) % 100 === 0;

/** Each rule is a list of amounts, which is empty where the rule is standard. */
function spell(rules: HouseRules): string {
  const lists = (["target", "rolls", "multipliers", "faces"] as const).map((name) =>
    `${rules[name]}` === `${STANDARD_RULES[name]}` ? [] : [rules[name]].flat(),
  );
  const written = (list: number[]): number[] =>
    list.every(isWhole) ? [2 * list.length, ...list] : [2 * list.length + 1, ...list.map(hundredths)];
  return lists.flatMap(written).map(writeCount).join("");
}

function readSpelled(reader: LetterReader): Result<HouseRules> {
  const [target, rolls, multipliers, faces] = range(4).map(() => {
    const head = reader.count();
    const list = reader.list(Math.floor(head / 2), MAX_FACES, () => reader.count() / (head % 2 ? 100 : 1));
    return list.length > 0 ? list : undefined;
  });
  return checkRules(RULE_BOOK, { target: target?.[0], rolls: rolls?.[0], multipliers, faces });
}

/** A new seed each time. */
export function makeWorkCode(use: CodeUse, classCode: string, assignment: Assignment, nextWord: () => number): string {
  const { kind, adding, count, rules, skill, stage } = assignment;
  const known = KNOWN_RULES.findIndex((each) => isSameRules(each, rules));
  const values = [
    VERSION,
    count - 1,
    WAYS.findIndex((way) => way.kind === kind && way.adding === adding),
    SUBJECTS.findIndex((subject) => subject.skill === skill && subject.stage === stage),
    known + 1,
    rollDie(range(SEEDS), nextWord),
  ];
  const fields = writeFixed(pack(values, [...FIELDS, SEEDS]), FIELD_LETTERS);
  return withCheck(use, classCode + fields + (known < 0 ? spell(rules) : ""), CHECK_LETTERS);
}

/** As it is typed: in either case, with any spaces. */
export function readWorkCode(use: CodeUse, typed: string): Result<CodedWork> {
  const wrong = fail("bad-code", message("code.wrong"));
  const code = typed.length > 4 * MAX_CODE_LENGTH ? "" : readCode(typed);
  const reader = code.length <= MAX_CODE_LENGTH && LetterReader.checked(use, code, CHECK_LETTERS);
  if (!reader) return wrong;
  const classCode = reader.letters(CLASS_LETTERS);
  const [version = 0, count = 0, way = 0, subject = 0, known = 0] = unpack(reader.fixed(FIELD_LETTERS), FIELDS);
  if (version !== VERSION) return version > VERSION ? fail("newer", message("code.newer")) : wrong;
  const rules = known > 0 ? ok(at(KNOWN_RULES, known - 1)) : readSpelled(reader);
  if (!rules.ok || !reader.isDone) return wrong;
  const assignment = { ...at(WAYS, way), count: count + 1, rules: rules.value, ...at(SUBJECTS, subject) };
  return ok({ code, classCode, assignment });
}

/** The same rolls on every device. The whole code is their seed, so two classes never share any. */
export function recordOf({ code, assignment }: CodedWork): Result<LessonRecord & { id: string }> {
  const rounds = rollHomework(assignment, seededDie(assignment.rules.faces, checksumOf(code)));
  const { count: _, ...rest } = assignment;
  return rounds.ok ? ok({ ...rest, id: code, at: 0, rounds: rounds.value }) : rounds;
}

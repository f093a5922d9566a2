// A class over the weeks: the teacher's key, her desk, homework and the report.
import { z } from "zod";
import { MAX_HOMEWORK, parseTitle } from "../classroom/assignment.ts";
import { MISJUDGEMENTS } from "../classroom/marking.ts";
import { MAX_PUPILS } from "../classroom/state.ts";
import { SLIPS } from "../games/target-100/slips.ts";
import { SKILL_STATES } from "../learning/mastery.ts";
import { SKILLS } from "../learning/skills.ts";
import { STAGE_IDS } from "../learning/stages.ts";
import { Acting, OnRemovedDevice, Rules, Subject, TypedTotal, WantedRules } from "./classes.ts";
import { DayOrTime, ShownDay, ShownZone } from "./days.ts";
import { ById, Id, IdempotencyKey, Name, Numbers, parsed, Time } from "./fields.ts";

const [flag, count] = [z.boolean(), z.int().min(0)];
const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly();
const PupilNumber = z.coerce.number<string | number>().int().min(0).max(1_000_000);

export const ByLesson = ById.extend({ lesson: Id });
export const ByPupil = ById.extend({ number: PupilNumber });

const ClassFacts = z.object({
  id: z.string(),
  code: z.string(),
  name: z.string().nullable(),
  rules: Rules,
  size: z.int(),
  createdAt: Time,
  expiresAt: Time,
  lastDay: ShownDay,
  zone: ShownZone,
});

const Recovery = z.object({
  status: z
    .enum(["waiting", "ended", "used", "shut-out"])
    .describe("ended: it was never used. shut-out: its use ended the key that I hold"),
  at: Time.describe("When it was used, or else made"),
});

export const MyClasses = z.object({
  classes: list(ClassFacts.extend({ isOwner: flag.describe("False where I am let in as a colleague") })).describe(
    "Those that my teacher's key opens",
  ),
  joined: z
    .object({ id: z.string(), code: z.string() })
    .nullable()
    .describe("The last that this browser was a pupil in"),
  mayStart: flag.describe("This site lets me start a class"),
  invitedAs: z.string().nullable(),
  recoveries: list(Recovery).describe("The latest links that the host has made in place of my key"),
});

export const KeyAct = z.discriminatedUnion("act", [
  z.strictObject({ act: z.enum(["show", "replace", "forget"]) }),
  z.strictObject({ act: z.literal("use"), key: z.string().max(100) }),
  z.strictObject({
    act: z.literal("accept"),
    code: z
      .string()
      .max(100)
      .describe("From a link: the host's invitation, one in place of a lost key, or a colleague's"),
    attempt: IdempotencyKey,
  }),
]);
export const TeachersKey = z.object({ key: z.string().nullable() });

export const Keeping = z.strictObject({ name: Name.optional(), until: DayOrTime.optional() });

const Listed = z.object({
  id: z.int(),
  name: z.string(),
  label: z.string().nullable(),
  removed: flag,
  onRemovedDevice: OnRemovedDevice,
});

const LessonFacts = Subject.extend({
  id: z.string().nullable().describe("Null for the lesson in hand"),
  at: Time,
  dueAt: Time.nullable(),
  dueDay: ShownDay,
  zone: ShownZone,
  adding: flag,
  count: z.int().describe("Of rounds or boards"),
});

const DeskLesson = LessonFacts.extend({
  id: z.string(),
  pupils: list(z.int()).nullable().describe("Whom it is for. Null for everyone"),
  finished: list(z.int()).describe("Who has taken every step of this homework"),
  late: list(z.int()).describe("Which of them took a step after it was due"),
  unanswered: list(z.object({ pupil: z.int(), sums: count })).describe("Which of them left sums with no answer"),
});

const OnRoster = Listed.extend({ addedAt: Time.nullable().describe("Null if they came under an earlier release") });

export const ClassDesk = ClassFacts.extend({ roster: list(OnRoster), lessons: list(DeskLesson) });

export const Cards = z.object({ code: z.string(), cards: list(Listed.extend({ card: z.string() })) });

export const NewHomework = z.strictObject({
  kind: z.enum(["rounds", "boards"]).default("rounds"),
  count: z.int().min(1).max(MAX_HOMEWORK),
  rules: WantedRules.optional(),
  adding: flag.optional().describe("For rounds. It is on by default only for practice at sums"),
  title: parsed(parseTitle).optional().describe("Its pupils see it"),
  pupils: z.array(count).max(MAX_PUPILS).optional().describe("Whom it is for. Everyone if absent"),
  skill: z.enum(SKILLS).optional().describe("Its rolls are picked to bring this up"),
  stage: z.enum(STAGE_IDS).optional().describe("A stage of the path, in place of `rules` and `skill`"),
  dueAt: DayOrTime,
  attempt: IdempotencyKey,
});

export const NewDeadline = z.strictObject({ dueAt: DayOrTime });

export const HomeworkStep = z.strictObject({ step: count, multipliers: z.array(z.number()).max(10), pupil: Acting });
export const HomeworkSum = z.strictObject({ step: count, answer: TypedTotal, pupil: Acting });

const Played = z.object({ faces: Numbers, multipliers: list(z.number().nullable()) });

export const HomeworkView = LessonFacts.extend({
  pupil: z.object({ id: z.int(), name: z.string() }),
  step: count.describe("The next to take. A step is one choice of a round, or one whole board"),
  rounds: list(Played).describe("So far, with the rolls of the next step"),
  sumOwed: flag.describe("The last step set a sum that has no answer yet"),
  unanswered: count.describe("The sums of earlier steps that got no answer"),
});

const Tally = z.object({
  sums: count,
  rightFirstTime: count,
  unanswered: count.describe("Sums that were set and got no answer. `sums` leaves them out"),
  slips: z.partialRecord(z.enum(SLIPS), count).describe("Each different wrong answer, by kind"),
  choices: count.describe("Those that were made, and that made a difference"),
  missed: count,
  bust: count,
  bold: count,
  timid: count,
  boards: count,
  boardsAtBest: count,
});

const WrongSum = z.object({
  total: z.number(),
  points: z.number(),
  answers: list(z.object({ answer: z.number(), slip: z.enum(SLIPS).nullable() })),
});

const PoorChoice = z.object({
  kind: z.enum(MISJUDGEMENTS),
  target: z.number(),
  total: z.number(),
  rollsLeft: count,
  chose: z.number(),
  best: z.number(),
  cost: z.number().describe("In points of the round's score, on average"),
});

const Need = z.object({
  kind: z.enum([...SLIPS.filter((slip) => slip !== "other"), "adding", ...MISJUDGEMENTS]),
  skill: z.enum(SKILLS),
  alsoIn: list(z.enum(SKILLS)).describe("Other skills that need help for the same reason"),
  count: count.describe("The misses among the skill's latest chances"),
  outOf: count.describe("Those chances"),
  sums: list(WrongSum),
  choices: list(PoorChoice),
});

const Results = list(flag).describe("Whether each chance was right, oldest first");

const ResultsBySkill = z.partialRecord(z.enum(SKILLS), Results);

const Standing = z.object({
  chances: count.describe("The latest, up to ten"),
  right: count,
  state: z.enum(SKILL_STATES).describe("unseen: too few chances to tell"),
  latest: Results,
});

const Outcome = z.object({
  pupil: z.int(),
  before: Standing.describe("As the practice was set"),
  practice: z.object({ chances: count, right: count }).describe("In the practice itself"),
  now: Standing,
  opposite: list(z.enum(SKILLS)).describe("Skills that need help, and that always choosing one way would miss"),
});

export const Outcomes = z.object({ outcomes: list(Outcome).describe("Empty unless it is practice at a skill") });

export const Reported = Listed.extend({
  ...Tally.shape,
  lessons: count,
  skills: z.record(z.enum(SKILLS), Standing),
  needs: list(Need).describe("The most pressing first, and at most one of each kind"),
});

export const Report = ClassFacts.extend({ pupils: list(Reported).describe("In order of joining") });

export const MarkedWork = LessonFacts.extend({
  earliestDueAt: Time.nullable().describe("If its date has been moved"),
  late: flag,
  tally: Tally,
  results: ResultsBySkill.describe("Its chances"),
  timeline: list(z.object({ at: Time.nullable(), results: ResultsBySkill })).describe(
    "The same, by when their rounds began or were taken up again. Null is homework from an earlier release",
  ),
  wrongSums: list(WrongSum),
  poorChoices: list(PoorChoice),
  rounds: list(Played),
  sums: list(z.object({ round: count, turn: count, total: z.number(), points: z.number(), answers: Numbers })),
});

export const PupilReport = Reported.extend({ work: list(MarkedWork) });

export type ClassFacts = z.infer<typeof ClassFacts>;
export type LessonFacts = z.infer<typeof LessonFacts>;
export type Listed = z.infer<typeof Listed>;
export type ClassDesk = z.infer<typeof ClassDesk>;
export type DeskLesson = z.infer<typeof DeskLesson>;
export type Cards = z.infer<typeof Cards>;
export type NewHomework = z.input<typeof NewHomework>;
export type Outcome = z.infer<typeof Outcome>;
export type Report = z.infer<typeof Report>;
export type MarkedWork = z.infer<typeof MarkedWork>;
export type HomeworkView = z.infer<typeof HomeworkView>;
export type Reported = z.infer<typeof Reported>;
export type PupilReport = z.infer<typeof PupilReport>;
export type MyClasses = z.infer<typeof MyClasses>;
export type Recovery = z.infer<typeof Recovery>;

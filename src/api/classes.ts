import { z } from "zod";
import { MAX_PUPILS } from "../classroom/state.ts";
import { LESSON_KINDS } from "../classroom/work.ts";
import { numbersMeant } from "../core/digits.ts";
import { message } from "../core/message.ts";
import { fail, ok } from "../core/result.ts";
import { shapeOf } from "../games/rule-schemas.ts";
import { RULE_BOOK } from "../games/target-100/rule-book.ts";
import { SLIPS } from "../games/target-100/slips.ts";
import { SKILLS } from "../learning/skills.ts";
import { STAGE_IDS } from "../learning/stages.ts";
import { LANGUAGE_NAMES } from "../words/languages.ts";
import { ShownDay, Zone } from "./days.ts";
import { Id, IdempotencyKey, Name, parsed, Time, wantedRules } from "./fields.ts";

export const Rules = z.object(shapeOf(RULE_BOOK));
export const WantedRules = wantedRules(Rules.shape);

const flag = z.boolean();
const Switches = z.object({ locked: flag, typedNames: flag, hideNames: flag, adding: flag, hidePreviews: flag });
const beat = z.int().min(0);
const pupil = z.int().min(0);
const MAX_ANSWER_LENGTH = 40;

export const Acting = pupil.optional().describe("Which of a device's pupils this is. Needed if it has several");
export const ForPupil = z.object({
  pupil: z
    .string()
    .regex(/^\d{1,9}$/)
    .transform(Number)
    .optional()
    .describe(Acting.description ?? ""),
});
export const TypedTotal = parsed((text) => {
  const meant = text.length > MAX_ANSWER_LENGTH ? [] : numbersMeant(text);
  return meant.length > 0 ? ok(meant) : fail("bad-input", message("class.no-number"));
});

export const NewClass = z.strictObject({ rules: WantedRules.optional(), attempt: IdempotencyKey });
export const ClassKey = z.object({
  id: z.string(),
  token: z.string().describe("For scripts. A browser gets a cookie"),
});
export const PupilKey = ClassKey.extend({ pupil: pupil.describe("Whom this has signed in") });
export const ClassCode = z.strictObject({ code: z.string().max(40) });
export const IdOnly = z.object({ id: z.string() });
export const Joining = z.strictObject({
  name: Name.optional(),
  another: flag.optional().describe("One more pupil, on a device that has some"),
  away: flag.optional().describe("For homework: join the class, but not the lesson in hand"),
  attempt: IdempotencyKey,
});
export const Choosing = z.strictObject({ multiplier: z.number(), beat, pupil: Acting });
export const Answering = z.strictObject({ answer: TypedTotal, beat, pupil: Acting });
const PairStep = z.strictObject({
  game: z.int().min(0),
  step: z.int().min(0).describe("Rolls and choices each count, from 0"),
  pupil: Acting,
});
export const PairMove = PairStep.extend({
  move: z.string().max(20).describe("roll, a choice such as x10, or again once the game is over"),
});
export const PairAnswering = PairStep.extend({ answer: TypedTotal });
export const Marked = z.object({ right: flag, slip: z.enum(SLIPS).nullable() });
export const Arriving = z.strictObject({ pupil: Acting });
export const Card = z.strictObject({ card: z.string().max(60) });
export const Handover = z.strictObject({
  pupil,
  forget: flag.optional().describe("Take them off this device instead"),
});
export const CsvStyle = z.object({ decimal: z.enum(["point", "comma"]).default("point") });
export const ClassCsv = CsvStyle.extend({
  lang: z.enum(LANGUAGE_NAMES).optional().describe("Of generated names. English if absent"),
  zone: Zone.optional().describe("The time zone of its dates, but for a due day. UTC by default"),
});

export const ResultsQuery = ClassCsv.extend({ lesson: Id.optional().describe("An earlier lesson") });

export const Teaching = z.discriminatedUnion("act", [
  z.strictObject({ act: z.literal("roll"), beat, face: z.int().optional().describe("The face of a real die") }),
  z.strictObject({ act: z.enum(["retract", "reveal", "restart", "next-round", "replay", "end-pairs"]), beat }),
  z.strictObject({
    act: z.literal("pair"),
    beat,
    pairs: z
      .array(z.array(pupil).min(1).max(2))
      .min(1)
      .max(MAX_PUPILS)
      .describe("All of them. A pair that stays the same plays on, and a pupil alone plays the computer"),
  }),
  z.strictObject({ act: z.literal("next-lesson"), beat, rules: WantedRules.optional(), adding: flag.optional() }),
  z.strictObject({ act: z.enum(["leave-out", "remove", "readmit", "replace-card", "erase"]), pupil }),
  z.strictObject({ act: z.literal("label"), pupil, label: z.union([z.literal(""), Name]) }),
  z.strictObject({
    act: z.literal("enrol"),
    labels: z.array(Name).max(MAX_PUPILS),
    asNames: flag.default(false).describe("The class sees these names, in place of generated ones"),
    apart: flag.default(false).describe("A pupil's name in another word order is another pupil. If not, it is refused"),
  }),
  z.strictObject({ act: z.literal("switch"), switches: Switches.partial().strict() }),
]);

const Shared = z.object({
  seq: z.int(),
  beat,
  rules: Rules,
  switches: Switches,
  phase: z.enum(["ready", "choosing", "shown", "over"]),
  round: z.int(),
  replay: flag,
  faces: z.array(z.int()).readonly(),
  splits: z.array(z.object({ counts: z.array(z.int()).readonly(), missing: z.int() })).readonly(),
  closest: z.number().nullable().describe("The winning total, once the round is over"),
});

export const OnRemovedDevice = flag.describe(
  "They joined on a removed pupil's device, and the teacher has not noted who they are",
);

const Standing = z.object({
  id: z.int(),
  name: z.string(),
  wins: z.int(),
  points: z.number(),
  total: z.number().nullable().describe("Null for a pupil who is not in this round"),
  chosen: flag,
  away: flag.describe("They are not here now, so the next round would leave them out"),
  onRemovedDevice: OnRemovedDevice,
});

const BySeat = z.array(z.int()).readonly();

const PairScore = z.object({
  pupils: BySeat.describe("With only one, the computer has the second seat"),
  rounds: BySeat.describe("Won in the game on their board"),
  games: BySeat.describe("Won since they were paired"),
});

export const Stuck = z.object({
  seq: z.int(),
  stuck: z.array(
    z.object({
      pupil,
      total: z.number(),
      points: z.number(),
      answers: z.array(z.object({ answer: z.number(), slip: z.enum(SLIPS).nullable() })).readonly(),
    }),
  ),
});

export const TeacherView = Shared.extend({
  id: z.string(),
  code: z.string(),
  expiresAt: Time,
  startedAt: Time.nullable().describe("The time of this lesson's first roll"),
  pupils: z.array(Standing).describe("Those who are here, or have had a hand in this lesson"),
  absent: z.array(Standing).describe("The rest of the class"),
  removed: z.array(Standing).describe("Those who can be let back in. A round that they finished still counts them"),
  pairs: z.array(PairScore).nullable().describe("Null unless the class is playing in pairs"),
  pairsLapsed: flag.describe("Pair play ran out of time. `end-pairs` lists its work among the earlier lessons"),
});

export const PupilView = Shared.extend({
  id: z.int(),
  name: z.string(),
  away: flag.describe("They are dealt in only once they have arrived. An arrival or a choice counts for 20 minutes"),
  leftOut: flag.describe("The teacher has said that they are not here"),
  rolledOn: z.int().nullable().describe("The beat of the roll whose sum is open"),
  hand: z
    .object({
      turns: z.array(z.object({ face: z.int(), multiplier: z.number(), added: z.number() })).readonly(),
      total: z.number(),
      bust: flag,
    })
    .nullable()
    .describe("Null until the next round, for a latecomer"),
  choice: z.number().nullable(),
  wins: z.int(),
  inPairs: flag.describe("The class is playing in pairs, and the lesson waits"),
  pair: z
    .object({
      names: z.array(z.string()).describe("By seat. With only one, the computer has the second"),
      playedBy: z.string().nullable().describe("The partner, if their device made the last move"),
      game: z.int(),
      moves: z.string().describe("In the game's notation"),
    })
    .nullable(),
});

export const PupilStatus = z.object({ typedNames: flag, view: PupilView.nullable().describe("Null before joining") });

const Known = z.object({ id: z.int(), name: z.string() });

/** What tells one lesson or piece of homework from another. */
export const Subject = z.object({
  kind: z.enum(LESSON_KINDS),
  title: z.string().nullable(),
  skill: z.enum(SKILLS).nullable().describe("What it is practice at"),
  stage: z.enum(STAGE_IDS).nullable().describe("The stage of the path that it follows"),
  rules: Rules,
});

const Owed = Subject.extend({ id: z.string(), count: z.int(), dueAt: Time, dueDay: ShownDay });

export const PupilSignIn = z.object({
  locked: flag,
  typedNames: flag,
  cards: flag.describe("The class has cards, so a visitor may be one of its pupils already"),
  me: Known.extend({ hasCard: flag, removed: flag })
    .nullable()
    .describe("The pupil who is named, or else the device's only one"),
  others: z.array(Known).describe("The other pupils who use this device"),
  lesson: PupilView.nullable().describe("The class as I see it now"),
  homework: z.array(Owed).describe("What I have yet to take every step of"),
  lastSums: z.array(Owed).describe("Homework of which only the last step's sum is left"),
});
export const CardShown = PupilKey.extend({ signIn: PupilSignIn });

export type PupilSignIn = z.infer<typeof PupilSignIn>;
export type ClassKey = z.infer<typeof ClassKey>;
export type Teaching = z.input<typeof Teaching>;
export type SharedView = z.infer<typeof Shared>;
export type TeacherView = z.infer<typeof TeacherView>;
export type Stuck = z.infer<typeof Stuck>;
export type PupilView = z.infer<typeof PupilView>;
export type PupilStatus = z.infer<typeof PupilStatus>;

// Progress on the path, as a person's copy holds it. What is under way must be playable, or it would stop its page.
import * as z from "zod/mini";
import { parseMoves } from "../games/notation.ts";
import { handOf } from "../games/target-100/hand.ts";
import { gameAt, questionAt } from "./match.ts";
import { ADD, MULTIPLY, ORACLE_LEVELS, STARS } from "./oracle.ts";
import type { Match, Round, Turns } from "./progress.ts";
import { RIVALS, TOP_FORM } from "./rivals.ts";
import { isChoosing, questionIn, rulesOf } from "./round.ts";
import { SKILLS } from "./skills.ts";
import { isTaught, STAGE_IDS, STAGES, type Stage, stageOf } from "./stages.ts";

const count = z.int().check(z.nonnegative());
const upTo = (most: number, least = 0): z.ZodMiniNumberFormat => z.int().check(z.minimum(least), z.maximum(most));
const marks = z.string().check(z.regex(/^[01]{0,10}$/));
const [skill, stage, rival] = [z.enum(SKILLS), z.enum(STAGE_IDS), z.enum(RIVALS)];

const turns = { of: stage, focus: skill, faces: z.array(count), made: z.array(z.number()) };
const play = {
  began: count,
  owed: z.optional(z.enum(["open", "tried"])),
  outcome: z.optional(z.enum(["passed", "played"])),
};

function areLegal(round: Turns & Partial<Round>): boolean {
  const [{ faces, made }, rules] = [round, rulesOf(round)];
  return (
    [0, 1].includes(faces.length - made.length) &&
    faces.length <= rules.rolls &&
    faces.every((face) => rules.faces.includes(face)) &&
    made.every((by) => rules.multipliers.includes(by)) &&
    isTaught(stageOf(round.of), round.focus)
  );
}

function canGoOn(round: Round): boolean {
  if (round.owed) return questionIn(round) !== null;
  const rules = rulesOf(round);
  return !!round.outcome || (round.made.length < rules.rolls && !handOf(rules, round.faces, round.made).bust);
}

function isPlayable(at: Stage, match: Match | undefined): boolean {
  const read = match && parseMoves(gameAt(at), match.moves);
  return !read || (read.ok && (!match.owed || questionAt(at, read.value.steps) !== null));
}

const StageProgress = z.object({
  at: count,
  markedAt: count,
  chances: z.optional(count),
  marks: z.partialRecord(skill, marks),
  missed: count,
  poorRounds: count,
  stuck: z.optional(z.object({ on: skill, help: z.literal([1, 2]) })),
  avoided: z.optional(z.boolean()),
  wasStuck: z.optional(z.boolean()),
  passed: z.optional(z.int()),
  skipped: z.optional(z.boolean()),
  review: z.optional(z.object({ due: z.int(), gap: count })),
  remembered: z.optional(count),
  round: z.optional(
    z
      .object({
        ...turns,
        ...play,
        help: z.literal([0, 1, 2]),
        brought: count,
        misjudged: z.optional(skill),
        chances: count,
        missed: count,
      })
      .check(z.refine((round) => areLegal(round) && canGoOn(round))),
  ),
  match: z.optional(z.object({ ...play, rival, moves: z.string(), seen: count })),
});

const Probe = z.object(turns).check(z.refine((probe) => areLegal(probe) && (isChoosing(probe) || !!questionIn(probe))));

const level = { level: upTo(ORACLE_LEVELS, 1), stars: upTo(STARS - 1) };
const answers = z.array(z.enum([ADD, MULTIPLY])).check(z.maxLength(10));

export const ProgressSchema = z.object({
  stages: z
    .partialRecord(stage, StageProgress)
    .check(z.refine((stages) => STAGES.every((each) => isPlayable(each, stages[each.id]?.match)))),
  skills: z.partialRecord(skill, z.object({ at: count, marks })),
  rivals: z.object({ at: count, form: upTo(TOP_FORM), beaten: z.array(rival) }),
  sinceReview: count,
  opening: z.optional(
    z.object({ at: count, probes: z.array(Probe), slipped: z.boolean(), asked: count, stoppedAt: z.optional(stage) }),
  ),
  oracle: z.optional(
    z.object({
      ...level,
      at: count,
      best: upTo(ORACLE_LEVELS),
      challenge: z.optional(z.object({ ...level, seed: count, answers })),
    }),
  ),
});

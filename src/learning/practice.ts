// The acts of a practice round. Each changes a draft, and does nothing where it is not the round's next step.
import { afterRound, dueStage, tryToPass, weakestSkill } from "./passing.ts";
import { PracticeDie } from "./practice-rolls.ts";
import { isBehind, type Now, type PickOne, type Progress, type Round, record, stageIn } from "./progress.ts";
import { chancesInAnswer } from "./questions.ts";
import { chancesAt, handIn, isChoosing, questionIn, rulesOf } from "./round.ts";
import type { Chance } from "./skills.ts";
import { type Stage, stageOf } from "./stages.ts";

/** At least so many rounds of the child's own stage lie between two that come back. */
const BETWEEN_REVIEWS = 3;

/** A round that has ended is kept only for as long as it may be on show. */
export function clearEnded({ stages }: Progress): void {
  for (const own of Object.values(stages)) {
    if (own.round?.outcome) delete own.round;
    if (own.match?.outcome) delete own.match;
  }
}

/** A round that is under way stands, so leaving it is no way round a hard question. */
export function beginRound(progress: Progress, stage: Stage, now: Now): void {
  clearEnded(progress);
  const own = stageIn(progress, stage.id, now);
  if (own.round) return;
  const mayReview = progress.sinceReview >= BETWEEN_REVIEWS && !own.stuck && !isBehind(progress, stage);
  const of = (mayReview && dueStage(progress, now.day)) || stage;
  progress.sinceReview = of === stage ? progress.sinceReview + 1 : 0;
  const stuck = progress.stages[of.id]?.stuck;
  const plan = { of: of.id, focus: stuck?.on ?? weakestSkill(progress, of), help: stuck?.help ?? 0 } as const;
  own.round = { ...plan, began: own.at, brought: 0, faces: [], made: [], chances: 0, missed: 0 };
}

function openRound(progress: Progress, stage: Stage, now: Now): Round | undefined {
  const { round } = stageIn(progress, stage.id, now);
  return round?.outcome ? undefined : round;
}

function count(progress: Progress, round: Round, chances: readonly Chance[], now: Now): void {
  const stage = stageOf(round.of);
  const counted = round.help > 0 ? [round.focus] : stage.skills;
  for (const { skill, right } of chances.filter((chance) => counted.includes(chance.skill))) {
    round.brought += Number(skill === round.focus);
    round.chances++;
    round.missed += Number(!right);
  }
  if (round.help === 0) record(progress, chances, now, stage);
}

/** A bust ends a round of practice, since no roll after it can teach anything. */
function endIfOver(progress: Progress, round: Round, now: Now): void {
  if (round.owed || !(handIn(round).bust || round.made.length === rulesOf(round).rolls)) return;
  const stage = stageOf(round.of);
  round.outcome = tryToPass(progress, stage, now) ? "passed" : "played";
  if (round.outcome === "played") afterRound(progress, stage, round, now);
}

const dice = new Map<string, PracticeDie>();

export function rollInRound(progress: Progress, stage: Stage, now: Now, pick: PickOne): void {
  const round = openRound(progress, stage, now);
  if (!round || round.owed || isChoosing(round)) return;
  const key = `${round.of} ${round.help > 0} ${round.focus}`;
  const die = dice.get(key) ?? new PracticeDie(round);
  dice.set(key, die);
  round.faces.push(pick(die.facesAt(round.made.length, handIn(round).total, Math.max(0, die.wanted - round.brought))));
}

export function chooseInRound(progress: Progress, stage: Stage, multiplier: number, now: Now): void {
  const round = openRound(progress, stage, now);
  if (!round || !isChoosing(round)) return;
  const chances = chancesAt(round, multiplier);
  round.misjudged = chances.find(({ right }) => !right)?.skill ?? round.misjudged;
  count(progress, round, chances, now);
  round.made.push(multiplier);
  if (questionIn(round)) round.owed = "open";
  endIfOver(progress, round, now);
}

/** Asking to be shown is a miss. */
export function answerInRound(progress: Progress, stage: Stage, right: boolean, now: Now): void {
  const round = openRound(progress, stage, now);
  const question = round?.owed === "open" && questionIn(round);
  if (!round || !question) return;
  count(progress, round, chancesInAnswer(question, right), now);
  round.owed = "tried";
}

export function goOnInRound(progress: Progress, stage: Stage, now: Now): void {
  const round = openRound(progress, stage, now);
  if (round?.owed !== "tried") return;
  delete round.owed;
  endIfOver(progress, round, now);
}

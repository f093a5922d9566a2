// What play at a stage leads to: passing it, help with it, or its coming back later.
import { standingOf } from "./mastery.ts";
import {
  isBehind,
  isShown,
  type Now,
  type Progress,
  type Round,
  resultsIn,
  type StageProgress,
  stageIn,
} from "./progress.ts";
import type { Skill } from "./skills.ts";
import { isTaught, STAGES, type Stage } from "./stages.ts";

/** In days. Each time that a stage comes back and goes well, it waits three times as long. */
export const FIRST_GAP = 2;
const LONGEST_GAP = 54;

/** A child who has missed in so many rounds gets help with a row that is still short, though it is no need. */
const PATIENCE = 5;

/** Passes the stage if each of its skills is shown. Returns whether that is new. */
export function tryToPass(progress: Progress, stage: Stage, now: Now): boolean {
  const own = stageIn(progress, stage.id, now);
  if (own.passed !== undefined || !stage.skills.every((skill) => isShown(own.marks[skill]))) return false;
  Object.assign(own, { passed: now.day, stuck: undefined, poorRounds: 0 });
  own.review = { due: now.day + FIRST_GAP, gap: FIRST_GAP };
  return true;
}

/** The skill that is furthest from being shown. Of equals, the stage's new idea. */
export function weakestSkill({ stages }: Progress, { id, skills }: Stage): Skill {
  const shown = (skill: Skill): number => standingOf(resultsIn(stages[id]?.marks[skill])).right;
  return skills.reduce((weakest, skill) => (shown(skill) < shown(weakest) ? skill : weakest));
}

function wentWell({ chances, missed }: Round): boolean {
  return chances > 0 && missed * 3 <= chances;
}

/** Sets when a stage that is behind comes back: later if it went well on its day, and soon if it did not. */
function reschedule(own: StageProgress, round: Round, day: number): void {
  const { review } = own;
  if (review && !wentWell(round)) own.review = { due: day + 1, gap: 1 };
  else if (review && review.due <= day) {
    own.remembered = Math.max(own.remembered ?? 0, review.gap + day - review.due);
    const gap = Math.min(LONGEST_GAP, review.gap * 3);
    own.review = { due: day + gap, gap };
  }
}

function giveHelp(own: StageProgress, on: Skill): void {
  if (own.passed === undefined) own.wasStuck = true;
  Object.assign(own, { stuck: { on, help: 1 }, poorRounds: 0, avoided: false });
}

/** Returns whether one of the stage's skills needed help. */
export function helpWithNeed(progress: Progress, stage: Stage, now: Now): boolean {
  const own = stageIn(progress, stage.id, now);
  const need = stage.skills.find((skill) => standingOf(resultsIn(own.marks[skill])).state === "needs-help");
  if (!need) return false;
  // After help the row starts afresh, so that the misses which led to it are not counted twice.
  delete own.marks[need];
  giveHelp(own, need);
  return true;
}

/** Once leaving room has been taught, "take whatever fits" is no longer the advice for a child who goes over. */
function causeOfAvoiding(stage: Stage, { misjudged, focus }: Round): Skill {
  return misjudged === "stay-under" && isTaught(stage, "leave-room") ? "leave-room" : (misjudged ?? focus);
}

/** Gives help after a round, or takes it away. */
export function afterRound(progress: Progress, stage: Stage, round: Round, now: Now): void {
  const own = stageIn(progress, stage.id, now);
  own.markedAt = own.at;
  if (round.help > 0) {
    // A round that was shown worked proves nothing, so the pictures stay for the next.
    own.stuck = round.help === 1 && wentWell(round) ? undefined : { on: round.focus, help: round.help === 1 ? 2 : 1 };
    return;
  }
  reschedule(own, round, now.day);
  // Sensible choices always bring the skill up, so a round with no chance at it is one of poor choices.
  const isAvoiding = round.brought === 0 && own.avoided;
  own.avoided = round.brought === 0;
  own.poorRounds += Number(round.missed > 0);
  if (helpWithNeed(progress, stage, now)) return;
  const shaky = stage.skills.find((skill) => resultsIn(own.marks[skill]).filter((right) => !right).length > 1);
  const isFlagging = isBehind(progress, stage) ? !wentWell(round) : own.poorRounds >= PATIENCE;
  if (isAvoiding) giveHelp(own, causeOfAvoiding(stage, round));
  else if (shaky && isFlagging) giveHelp(own, shaky);
}

/** The stage that has waited longest past its day. */
export function dueStage(progress: Progress, day: number): Stage | undefined {
  const dueOn = ({ id }: Stage): number => progress.stages[id]?.review?.due ?? Number.POSITIVE_INFINITY;
  return STAGES.filter((stage) => isBehind(progress, stage) && dueOn(stage) <= day).sort(
    (a, b) => dueOn(a) - dueOn(b),
  )[0];
}

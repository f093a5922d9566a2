// The acts of a game against a rival. Its sums are chances. Its choices are not, since a rival's hand changes what is wise.
import { at } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import type { Step } from "../games/game.ts";
import { makeMoves, type ParsedMoves, parseMoves } from "../games/notation.ts";
import { play, replay } from "../games/play.ts";
import { multiplierOf } from "../games/target-100/house-rules.ts";
import type { TargetPosition } from "../games/target-100/position.ts";
import { type TargetGame, target100 } from "../games/target-100/referee.ts";
import { helpWithNeed, tryToPass } from "./passing.ts";
import { clearEnded } from "./practice.ts";
import { type Match, type Now, type Progress, record, stageIn, touch } from "./progress.ts";
import { chancesInAnswer, type Question, questionAfter } from "./questions.ts";
import { rivalAt, TOP_FORM } from "./rivals.ts";
import type { Stage } from "./stages.ts";

/** The child's seat. */
export const OWN_SEAT = 0;

export function gameAt({ rules }: Stage): TargetGame {
  return target100(rules);
}

export function readMatch(stage: Stage, { moves }: Match): ParsedMoves<TargetPosition> {
  return unwrap(parseMoves(gameAt(stage), moves));
}

/** The question that the last step set, if it was the child's choice. */
export function questionAt(stage: Stage, steps: readonly Step[]): Question | null {
  const last = steps.at(-1);
  const { toMove, hands, face } = unwrap(replay(gameAt(stage), steps.slice(0, -1)));
  const { total, bust } = at(hands, OWN_SEAT);
  if (last?.kind !== "choice" || toMove !== OWN_SEAT || face === null || bust) return null;
  return questionAfter(stage.asks, { rules: stage.rules, total, face, multiplier: multiplierOf(last.move) });
}

/** A game that is under way stands. */
export function beginMatch(progress: Progress, stage: Stage, now: Now): void {
  clearEnded(progress);
  const own = stageIn(progress, stage.id, now);
  own.match ??= { began: own.at, rival: rivalAt(progress.rivals.form), moves: "", seen: 0 };
}

function endIfOver(progress: Progress, stage: Stage, match: Match, now: Now): void {
  const { toMove, winners } = readMatch(stage, match).position;
  if (match.owed || toMove !== null) return;
  match.outcome = tryToPass(progress, stage, now) ? "passed" : "played";
  helpWithNeed(progress, stage, now);
  if (winners.length > 1) return;
  const rivals = touch(progress.rivals, now);
  const won = winners.includes(OWN_SEAT);
  rivals.form = Math.max(0, Math.min(TOP_FORM, rivals.form + (won ? 1 : -1)));
  if (won && !rivals.beaten.includes(match.rival)) rivals.beaten.push(match.rival);
}

export function stepInMatch(progress: Progress, stage: Stage, step: Step, now: Now): void {
  const { match } = stageIn(progress, stage.id, now);
  if (!match || match.owed) return;
  const { steps, position } = readMatch(stage, match);
  if (!play(gameAt(stage), position, step).ok) return;
  match.moves = makeMoves(gameAt(stage), [...steps, step]);
  if (questionAt(stage, [...steps, step])) match.owed = "open";
  endIfOver(progress, stage, match, now);
}

export function answerInMatch(progress: Progress, stage: Stage, right: boolean, now: Now): void {
  const { match } = stageIn(progress, stage.id, now);
  const question = match?.owed === "open" && questionAt(stage, readMatch(stage, match).steps);
  if (!match || !question) return;
  record(progress, chancesInAnswer(question, right), now, stage);
  match.owed = "tried";
}

export function goOnInMatch(progress: Progress, stage: Stage, now: Now): void {
  const { match } = stageIn(progress, stage.id, now);
  if (match?.owed !== "tried") return;
  delete match.owed;
  endIfOver(progress, stage, match, now);
}

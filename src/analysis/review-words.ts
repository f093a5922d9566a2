import { at, sum } from "../core/lists.ts";
import { message, named, sentences, type Words } from "../core/message.ts";
import type { Game } from "../games/game.ts";
import { decimal, points } from "./figures.ts";
import type { Review, ReviewedStep } from "./review.ts";

/** A smaller cost would be shown as 0.0 points. */
export const LEAST_SLIP = 0.0005;

/** What a step was worth to whoever made it. The empty string if there is nothing to say. */
export function judgeStep(game: Game, { step, seat, luck, decision }: ReviewedStep): Words {
  const parts: Words[] = [];
  if (decision && decision.cost >= LEAST_SLIP) {
    const [best, cost] = [game.narrator.moveName(decision.best), decimal(decision.cost * 100, 1)];
    parts.push(message("review.worse", { mark: decision.mark ?? "slip", best, cost }));
  } else if (decision) {
    parts.push(decision.chosen === decision.best ? message("review.best") : message("review.as-good"));
  }
  if (step.kind === "roll") parts.push(message("review.luck", { luck: points(at(luck, seat)) }));
  return parts.length > 0 ? sentences(...parts) : "";
}

export function luckOrSkill({ seats }: Review, names: readonly string[]): Words {
  const top = Math.max(...seats.map(({ end }) => end));
  const seat = seats.findIndex(({ end }) => end === top);
  const { luck, ownPlay, othersPlay } = at(seats, seat);
  const skill = sum([ownPlay, othersPlay]);
  const verdict = Math.abs(luck) >= Math.abs(skill) ? message("review.dice") : message("review.choices");
  return sentences(
    verdict,
    message("review.worth", { name: named(at(names, seat)), luck: points(luck), skill: points(skill) }),
  );
}

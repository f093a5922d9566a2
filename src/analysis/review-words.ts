import { at, sum } from "../core/lists.ts";
import type { Game } from "../games/game.ts";
import { points } from "./figures.ts";
import type { Review, ReviewedStep } from "./review.ts";

/** A smaller cost would be shown as 0.0 points. */
export const LEAST_SLIP = 0.0005;

/** What a step was worth to whoever made it. */
export function judgeStep(game: Game, { step, seat, luck, decision }: ReviewedStep): string {
  const parts: string[] = [];
  if (decision && decision.cost >= LEAST_SLIP) {
    const name = { mistake: "A mistake", blunder: "A blunder", slip: "A small slip" }[decision.mark ?? "slip"];
    parts.push(
      `${name}: ${game.narrator.moveName(decision.best)} was ${(decision.cost * 100).toFixed(1)} points better.`,
    );
  } else if (decision) {
    parts.push(decision.chosen === decision.best ? "Best play." : "As good as the best.");
  }
  if (step.kind === "roll") parts.push(`Luck ${points(at(luck, seat))}.`);
  return parts.join(" ");
}

export function luckOrSkill({ seats }: Review, names: readonly string[]): string {
  const top = Math.max(...seats.map(({ end }) => end));
  const seat = seats.findIndex(({ end }) => end === top);
  const { luck, ownPlay, othersPlay } = at(seats, seat);
  const skill = sum([ownPlay, othersPlay]);
  const verdict =
    Math.abs(luck) >= Math.abs(skill)
      ? "The dice counted for more than the choices."
      : "The choices counted for more than the dice.";
  return `${verdict} For ${at(names, seat)}, luck was worth ${points(luck)} points, and everyone's choices ${points(skill)}.`;
}

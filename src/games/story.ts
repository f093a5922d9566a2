import { at, inWords } from "../core/lists.ts";
import type { Game, Position, Step } from "./game.ts";

export function tellStep(game: Game, before: Position, step: Step, names: readonly string[]): string {
  return step.kind === "leave"
    ? `${at(names, step.seat)} is out of the game.`
    : game.narrator.step(before, step, names);
}

export function tellWinners(winners: readonly number[], names: readonly string[]): string {
  const named = inWords(winners.map((seat) => at(names, seat)));
  return winners.length === 1 ? `${named} is the champion!` : `The game is a tie between ${named}.`;
}

export function endsRound(before: Position, after: Position): boolean {
  return after.results.length > before.results.length;
}

/** All there is to say of a step: what happened, and any round or game that it ended. */
export function tell(game: Game, before: Position, step: Step, after: Position, names: readonly string[]): string {
  const sentences = [tellStep(game, before, step, names)];
  if (endsRound(before, after)) {
    const { headline, reason } = game.narrator.round(after, names);
    sentences.push(`${headline}.`, reason);
  }
  if (after.toMove === null) sentences.push(tellWinners(after.winners, names));
  return sentences.join(" ");
}

import { expertOn } from "../../analysis/experts.ts";
import { advise, bestMove } from "../../analysis/odds.ts";
import { review } from "../../analysis/review.ts";
import type { Chart, Situation } from "../../games/expert.ts";
import type { Game } from "../../games/game.ts";

/** What a page can ask of the solver. */
export const QUESTIONS = {
  advise,
  bestMove,
  review,
  chart: (game: Game, situation: Situation): Chart => expertOn(game).chart(situation),
};

export type Question = keyof typeof QUESTIONS;
export type Subject<Q extends Question> = Parameters<(typeof QUESTIONS)[Q]>[1];
export type Answer<Q extends Question> = ReturnType<(typeof QUESTIONS)[Q]>;

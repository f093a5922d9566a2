import { unwrap } from "../core/result.ts";
import type { Chart, Situation } from "../games/expert.ts";
import type { Game, GameChoice } from "../games/game.ts";
import { findGame } from "../games/registry.ts";
import { expertOn } from "./experts.ts";
import { advise, bestMove } from "./odds.ts";
import { dilemmas } from "./puzzles.ts";
import { review } from "./review.ts";
import { findChoices } from "./target-100/choices.ts";

const QUESTIONS = {
  advise,
  bestMove,
  choices: findChoices,
  dilemmas,
  review,
  chart: (game: Game, situation: Situation): Chart => expertOn(game).chart(situation),
};

export type Question = keyof typeof QUESTIONS;
export type Subject<Q extends Question> = Parameters<(typeof QUESTIONS)[Q]>[1];
export type Answer<Q extends Question> = ReturnType<(typeof QUESTIONS)[Q]>;

/** What the solver's thread offers, in a page and on a server alike. Only plain data crosses to it. */
export const SOLVER = {
  answer: (question: Question, choice: GameChoice, subject: unknown): unknown =>
    QUESTIONS[question](unwrap(findGame(choice)), subject as never),
};

export type Solver = typeof SOLVER;

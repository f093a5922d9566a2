// A seed gives the same puzzle on every device. A change here changes the puzzle of a day that is under way.
import { at } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";

import { type Game, ROLL, type Step } from "../games/game.ts";
import { play } from "../games/play.ts";

import { type Advice, advise } from "./odds.ts";
import { seededWords } from "./seeded.ts";
import { stepFor } from "./simulation.ts";

const DILEMMAS = 5;

/** In chances of the whole game. With less between two moves the answer is not clear, and with more it is no puzzle. */
const [LEAST_GAP, MOST_GAP] = [0.01, 0.07];

/** A choice, at the end of these steps, that has one clearly best move. */
export interface Dilemma {
  readonly steps: readonly Step[];
  readonly advice: Advice;
}

/** Plays first rounds loosely until `isWanted` holds at a fit choice. */
function findDilemma(game: Game, nextWord: () => number, isWanted: (best: string) => boolean): Dilemma {
  for (;;) {
    const steps: Step[] = [];
    let position = game.start;
    // Starting to look at a random turn keeps the first fit choice of a round from coming up most.
    const from = 4 + (nextWord() % 8);
    while (position.results.length === 0) {
      const advice = steps.length >= from && position.legal.length > 1 ? advise(game, position) : null;
      const chances = Object.values(advice?.options ?? {});
      const gap = Math.max(...chances) - Math.min(...chances);
      if (advice?.best && gap >= LEAST_GAP && gap <= MOST_GAP && isWanted(advice.best)) return { steps, advice };
      const move = position.legal.length > 1 && nextWord() % 3 > 0 ? game.ruleOfThumb(position) : ROLL;
      steps.push(stepFor(game, move, nextWord));
      position = unwrap(play(game, position, at(steps, steps.length - 1)));
    }
  }
}

/** Five positions. Rolling is best in one to four of them, so no habit gets them all, and a score gives none away. */
export function dilemmas(game: Game, seed: number): Dilemma[] {
  const nextWord = seededWords(seed);
  const rolls = 1 + (nextWord() % (2 ** DILEMMAS - 2));
  const found: Dilemma[] = [];
  while (found.length < DILEMMAS) {
    const mustRoll = ((rolls >> found.length) & 1) === 1;
    const next = findDilemma(game, nextWord, (best) => (best === ROLL) === mustRoll);
    if (!found.some(({ advice }) => `${advice.chances}` === `${next.advice.chances}`)) found.push(next);
  }
  return found;
}

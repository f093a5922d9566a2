import { at } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import { rollDie } from "../dice/word.ts";
import { type Game, type Position, ROLL, type Step } from "../games/game.ts";
import { play } from "../games/play.ts";
import type { Strength } from "../people/bots.ts";
import { quickMove } from "./bots.ts";
import { expertOn } from "./experts.ts";
import { seededWords } from "./seeded.ts";

export interface Score {
  readonly bot: Strength;
  /** Its mean share of the games. */
  readonly share: number;
  /** Half the width of a 95% confidence interval. */
  readonly margin: number;
}

export function botMove(strength: Strength, game: Game, position: Position, nextWord: () => number): string {
  return quickMove(strength, game, position, () => nextWord() / 2 ** 32) ?? expertOn(game).best(position);
}

export function stepFor(game: Game, move: string, nextWord: () => number): Step {
  return move === ROLL ? { kind: "roll", face: rollDie(game.faces, nextWord) } : { kind: "choice", move };
}

/** Bots playing through the real referee. With `rotate`, they move up a seat each game. */
export class Simulation {
  games = 0;
  readonly #game: Game;
  readonly #nextWord: () => number;
  readonly #rotate: boolean;
  readonly #from: Position;
  readonly #tallies: { bot: Strength; sum: number; squares: number }[];

  constructor(game: Game, bots: readonly Strength[], options: { seed: number; rotate: boolean; from?: Position }) {
    this.#game = game;
    this.#nextWord = seededWords(options.seed);
    this.#rotate = options.rotate;
    this.#from = options.from ?? game.start;
    this.#tallies = bots.map((bot) => ({ bot, sum: 0, squares: 0 }));
  }

  run(games: number): this {
    for (let count = 0; count < games; count++) this.#playOne();
    return this;
  }

  get scores(): Score[] {
    return this.#tallies.map(({ bot, sum, squares }) => {
      const share = sum / this.games;
      return { bot, share, margin: 1.96 * Math.sqrt(Math.max(0, squares / this.games - share ** 2) / this.games) };
    });
  }

  #playOne(): void {
    const game = this.#game;
    const shift = this.#rotate ? this.games : 0;
    const tallyAt = (seat: number): { bot: Strength; sum: number; squares: number } =>
      at(this.#tallies, (seat + shift) % game.seats);
    let position = this.#from;
    while (position.toMove !== null) {
      const move = botMove(tallyAt(position.toMove).bot, game, position, this.#nextWord);
      position = unwrap(play(game, position, stepFor(game, move, this.#nextWord)));
    }
    for (const seat of position.winners) {
      tallyAt(seat).sum += 1 / position.winners.length;
      tallyAt(seat).squares += 1 / position.winners.length ** 2;
    }
    this.games++;
  }
}

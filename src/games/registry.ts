import { darkhoundJack } from "./darkhound-jack/referee.ts";
import type { Game } from "./game.ts";
import { fail, ok, type Result } from "./result.ts";
import type { HouseRules } from "./target-100/house-rules.ts";
import { target100 } from "./target-100/referee.ts";

/** Names a game as it is stored and sent. */
export interface GameChoice {
  readonly game: string;
  /** Absent for the standard game. */
  readonly rules?: HouseRules | undefined;
}

export type FindGame = (choice: GameChoice) => Result<Game, "unknown-game" | "bad-rules">;

export const GAMES: readonly Game[] = [target100(), darkhoundJack];

export const findGame: FindGame = (choice) => {
  const game = GAMES.find(({ id }) => id === choice.game);
  return game ? ok(game) : fail("unknown-game", `The games are ${GAMES.map(({ id }) => id).join(" and ")}.`);
};

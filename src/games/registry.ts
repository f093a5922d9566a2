import { darkhoundJack } from "./darkhound-jack/referee.ts";
import type { Game, GameChoice } from "./game.ts";
import { fail, ok, type Result } from "./result.ts";
import { target100 } from "./target-100/referee.ts";

export type FindGame = (choice: GameChoice) => Result<Game, "unknown-game" | "bad-rules">;

export const GAMES: readonly Game[] = [target100(), darkhoundJack];

export const findGame: FindGame = (choice) => {
  const game = GAMES.find(({ id }) => id === choice.game);
  return game ? ok(game) : fail("unknown-game", `The games are ${GAMES.map(({ id }) => id).join(" and ")}.`);
};

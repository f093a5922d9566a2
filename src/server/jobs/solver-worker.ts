import { parentPort } from "node:worker_threads";
import { bestMove } from "../../analysis/odds.ts";
import { unwrap } from "../../core/result.ts";
import type { GameChoice, Position } from "../../games/game.ts";
import { findGame } from "../../games/registry.ts";

export interface Question {
  readonly choice: GameChoice;
  readonly position: Position;
}

parentPort?.on("message", ({ choice, position }: Question) => {
  parentPort?.postMessage(bestMove(unwrap(findGame(choice)), position));
});

import { unwrap } from "../../core/result.ts";
import type { GameChoice } from "../../games/game.ts";
import { findGame } from "../../games/registry.ts";
import { QUESTIONS, type Question } from "./questions.ts";

addEventListener("message", ({ data }: MessageEvent<{ question: Question; choice: GameChoice; subject: never }>) => {
  postMessage(QUESTIONS[data.question](unwrap(findGame(data.choice)), data.subject));
});

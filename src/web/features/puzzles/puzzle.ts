import type { VNode } from "preact";
import type { Game } from "../../../games/game.ts";

/** One of a puzzle's questions. An answer is text, so that it can be stored. */
export interface Question {
  isRight(answer: string): boolean;
  /** For a result that is shared, so it gives nothing away. */
  mark(answer: string): string;
  /** With `answer`, it shows how that did. `next` is then the button that moves on. */
  show(answer: string | undefined, onAnswer: (answer: string) => void, next: VNode): VNode;
}

interface Questions {
  readonly questions: readonly Question[] | undefined;
  readonly failed?: boolean;
}

export type UseQuestions = (game: Game, seed: number) => Questions;

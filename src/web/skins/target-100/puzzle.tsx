import { seededDie } from "../../../analysis/seeded.ts";
import { puzzleBoards, totalOf } from "../../../games/target-100/boards.ts";
import { STANDARD_RULES } from "../../../games/target-100/house-rules.ts";
import type { Question } from "../../board/skin.ts";
import { OpenBoard } from "./open-board.tsx";

const rules = STANDARD_RULES;

/** The next total below par is always this much less. */
const NEAR = 9;

const multipliersIn = (answer: string): number[] => answer.split(",").map(Number);

export function puzzle(seed: number): Question[] {
  return puzzleBoards(rules, seededDie(rules.faces, seed)).map((board): Question => {
    const gap = (answer: string): number => board.par - totalOf(board.faces, multipliersIn(answer));
    return {
      isRight: (answer) => gap(answer) === 0,
      mark: (answer) => (gap(answer) === 0 ? "⭐" : gap(answer) <= NEAR ? "🔷" : "🟤"),
      show: (answer, onAnswer, next) => (
        <OpenBoard
          rules={rules}
          board={board}
          answer={answer ? multipliersIn(answer) : undefined}
          next={next}
          onAnswer={(multipliers) => onAnswer(multipliers.join())}
        />
      ),
    };
  });
}

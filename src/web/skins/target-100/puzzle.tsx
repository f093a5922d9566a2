import { totalOf, totalsAbove } from "../../../games/target-100/boards.ts";
import { STANDARD_RULES } from "../../../games/target-100/house-rules.ts";
import { dailyBoards } from "../../../learning/daily-boards.ts";
import type { Stage } from "../../../learning/stages.ts";
import type { Question } from "../../board/skin.ts";
import { player } from "../../device/device.ts";
import { OpenBoard } from "./open-board.tsx";

/** For the best total, and the next best. */
const MARKS = ["⭐", "🔷"];

const multipliersIn = (answer: string): number[] => answer.split(",").map(Number);

export function puzzle(seed: number, stage?: Stage): Question[] {
  const rules = stage?.rules ?? STANDARD_RULES;
  return dailyBoards(seed, stage).map((board): Question => {
    const rank = (answer: string): number =>
      totalsAbove(rules, board.faces, totalOf(board.faces, multipliersIn(answer)));
    return {
      isRight: (answer) => rank(answer) === 0,
      mark: (answer) => MARKS[rank(answer)] ?? "🟤",
      show: (answer, onAnswer, next) => (
        <OpenBoard
          id={`${player.value.id} ${seed} ${stage?.id ?? ""}${board.faces}`}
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

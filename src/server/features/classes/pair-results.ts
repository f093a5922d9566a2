import type { Pupil } from "../../../classroom/state.ts";
import { type LessonWork, roundsOf } from "../../../classroom/work.ts";
import { BYTE_ORDER_MARK, csvRows } from "../../../core/csv.ts";
import { at } from "../../../core/lists.ts";
import { handOf, scoreOf } from "../../../games/target-100/hand.ts";
import { turnCells, turnHeadings } from "./turn-columns.ts";

/** A row for each round that a pupil played out. Pairs share no rounds, so there are no standings. */
export function* pairResultsCsv(
  { record, works }: LessonWork,
  pupils: readonly Pupil[],
  decimal: "point" | "comma",
  dateOf: (time: number) => string,
): Generator<string> {
  const { rules } = record;
  const turns = turnHeadings(rules.rolls);
  yield BYTE_ORDER_MARK +
    csvRows([["Round", "Pupil", ...turns, "Total", "Bust", "Score", "Date", "Teacher's note"]], decimal);
  for (const { id, name, label = "" } of pupils) {
    const work = works.get(id);
    if (!work) continue;
    const rows = work.choices
      .map((made, round) => handOf(rules, at(roundsOf(record, work), round).faces, made))
      .filter((hand) => hand.turns.length === rules.rolls)
      .map((hand, round) => {
        return [
          round + 1,
          name,
          ...turnCells(hand),
          hand.total,
          hand.bust ? "yes" : "no",
          scoreOf(hand),
          dateOf(record.at),
          label,
        ];
      });
    if (rows.length > 0) yield csvRows(rows, decimal);
  }
}

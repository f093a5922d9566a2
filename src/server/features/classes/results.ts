import type { Lesson } from "../../../classroom/lesson.ts";
import { closestTotal, finishedRounds, standingsOf } from "../../../classroom/standings.ts";
import { range } from "../../../core/lists.ts";
import { scoreOf } from "../../../games/target-100/hand.ts";
import { BYTE_ORDER_MARK, csvRows } from "../../http/csv.ts";

const ROWS_PER_STEP = 100;

/** A row for each pupil in each finished round, a few at a time so that games can go on in between. */
export function* resultsCsv(lesson: Lesson, decimal: "point" | "comma"): Generator<string> {
  const turns = range(lesson.rules.rolls).flatMap((turn) => [`Roll ${turn + 1}`, `Multiplier ${turn + 1}`]);
  const head = [
    "Round",
    "Pupil",
    ...turns,
    "Total",
    "Bust",
    "Score",
    "Closest",
    "Choices missed",
    "Replayed rolls",
    "Rounds won in all",
    "Points in all",
  ];
  yield BYTE_ORDER_MARK + csvRows([head], decimal);
  const yes = (value: boolean): string => (value ? "yes" : "no");
  const standings = standingsOf(lesson);
  for (const [index, round] of finishedRounds(lesson).entries()) {
    const closest = closestTotal(round);
    const rows = standings.flatMap(({ id, name, wins, points }) => {
      const played = round.players.get(id);
      if (!played) return [];
      const { hand, missed } = played;
      const taken = hand.turns.flatMap(({ face, multiplier }) => [face, multiplier]);
      return [
        [
          index + 1,
          name,
          ...taken,
          hand.total,
          yes(hand.bust),
          scoreOf(hand),
          yes(hand.total === closest),
          missed.length,
          yes(round.script !== null),
          wins,
          points,
        ],
      ];
    });
    for (let from = 0; from < rows.length; from += ROWS_PER_STEP)
      yield csvRows(rows.slice(from, from + ROWS_PER_STEP), decimal);
  }
}

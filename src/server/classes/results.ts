import type { Lesson } from "../../classroom/lesson.ts";
import { closestTotal, finishedRounds, standingsOf } from "../../classroom/standings.ts";
import { range } from "../../games/lists.ts";
import { scoreOf } from "../../games/target-100/hand.ts";
import { BYTE_ORDER_MARK, csvRows } from "../http/csv.ts";

/** A row for each pupil in each finished round. */
export function resultsCsv(lesson: Lesson, decimal: "point" | "comma"): string {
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
  const yes = (value: boolean): string => (value ? "yes" : "no");
  const standings = standingsOf(lesson);
  const rows = finishedRounds(lesson).flatMap((round, index) => {
    const closest = closestTotal(round);
    return standings.flatMap(({ id, name, wins, points }) => {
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
  });
  return BYTE_ORDER_MARK + csvRows([head, ...rows], decimal);
}

import { bestFirst, NO_SCORE, scoreAfter } from "../../../classroom/standings.ts";
import type { Pupil } from "../../../classroom/state.ts";
import { timeAt } from "../../../classroom/times.ts";
import type { LessonWork } from "../../../classroom/work.ts";
import { BYTE_ORDER_MARK, csvRows } from "../../../core/csv.ts";
import { type Hand, handOf, scoreOf } from "../../../games/target-100/hand.ts";
import { turnCells, turnHeadings } from "./turn-columns.ts";

const ROWS_PER_STEP = 100;
const ROUNDS_PER_STEP = 5;

/** A row for each pupil in each finished round, a few at a time so that games can go on in between. */
export function* resultsCsv(
  { record, works }: LessonWork,
  pupils: readonly Pupil[],
  decimal: "point" | "comma",
  dateOf: (time: number) => string,
): Generator<string> {
  const { rules, unfinished } = record;
  const turns = turnHeadings(rules.rolls);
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
    "Date",
    "Teacher's note",
  ];
  yield BYTE_ORDER_MARK + csvRows([head], decimal);
  const yes = (value: boolean): string => (value ? "yes" : "no");
  const rounds = unfinished ? record.rounds.slice(0, -1) : record.rounds;
  const madeBy = (id: number, round: number): readonly (number | null)[] => works.get(id)?.choices[round] ?? [];
  const scores = pupils.map(() => NO_SCORE);
  const hands: Map<number, Hand>[] = [];
  for (const [index, { faces, closest = null }] of rounds.entries()) {
    const played = pupils.filter(({ id }) => madeBy(id, index).length > 0);
    const dealt = new Map(played.map(({ id }) => [id, handOf(rules, faces, madeBy(id, index))]));
    for (const [id, hand] of dealt) scores[id] = scoreAfter(scores[id] ?? NO_SCORE, hand, closest);
    hands.push(dealt);
    if (index % ROUNDS_PER_STEP === ROUNDS_PER_STEP - 1) yield "";
  }
  const standings = pupils
    .map(({ id, name, label = "" }) => ({ id, name, label, ...(scores[id] ?? NO_SCORE) }))
    .sort(bestFirst);
  for (const [index, { faces, closest, times, replay = false }] of rounds.entries()) {
    // A lesson can be taken up on a later day.
    const date = dateOf(timeAt(times, 0) ?? record.at);
    const rows = standings.flatMap(({ id, name, label, wins, points }) => {
      const hand = hands[index]?.get(id);
      if (!hand) return [];
      const made = madeBy(id, index);
      // After a bust there is no choice to make.
      const missed = made.filter((by, turn) => by === null && !handOf(rules, faces, made.slice(0, turn)).bust);
      return [
        [
          index + 1,
          name,
          ...turnCells(hand),
          hand.total,
          yes(hand.bust),
          scoreOf(hand),
          yes(hand.total === closest),
          missed.length,
          yes(replay),
          wins,
          points,
          date,
          label,
        ],
      ];
    });
    for (let from = 0; from < rows.length; from += ROWS_PER_STEP)
      yield csvRows(rows.slice(from, from + ROWS_PER_STEP), decimal);
  }
  const note = `Round ${record.rounds.length} is not finished, so it is left out.`;
  if (unfinished) yield csvRows([head.map((_, column) => (column === 0 ? note : null))], decimal);
}

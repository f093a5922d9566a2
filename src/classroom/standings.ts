import { scoreOf } from "../games/target-100/hand.ts";
import { plus } from "../games/target-100/house-rules.ts";
import { type ClassRound, type Lesson, phaseOf } from "./lesson.ts";

export interface Standing {
  readonly id: number;
  readonly name: string;
  readonly removed: boolean;
  readonly wins: number;
  readonly points: number;
}

export function finishedRounds(lesson: Lesson): readonly ClassRound[] {
  return phaseOf(lesson) === "over" ? [...lesson.past, lesson.round] : lesson.past;
}

/** The total that wins the round, or null if everyone went bust. */
export function closestTotal({ players }: ClassRound): number | null {
  const safe = [...players.values()].filter(({ hand }) => !hand.bust);
  return safe.length > 0 ? Math.max(...safe.map(({ hand }) => hand.total)) : null;
}

/** Everyone who is closest wins a round. Points are the scores added up, and break ties. Removal takes neither. */
export function standingsOf(lesson: Lesson): Standing[] {
  const rounds = finishedRounds(lesson).map((round) => ({ round, closest: closestTotal(round) }));
  return lesson.pupils
    .map(({ id, name, removed }) => {
      let [wins, points] = [0, 0];
      for (const { round, closest } of rounds) {
        const hand = round.players.get(id)?.hand;
        if (hand?.total === closest) wins++;
        if (hand) points = plus(points, scoreOf(hand));
      }
      return { id, name, removed, wins, points };
    })
    .sort((a, b) => b.wins - a.wins || b.points - a.points);
}

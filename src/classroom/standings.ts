import { type Hand, scoreOf } from "../games/target-100/hand.ts";
import { plus } from "../games/target-100/house-rules.ts";
import { type ClassRound, type ClassState, phaseOf, type Score } from "./state.ts";

export const NO_SCORE: Score = { wins: 0, points: 0 };

/** The total that wins the round, or null if everyone went bust. */
export function closestTotal({ players }: Pick<ClassRound, "players">): number | null {
  const safe = [...players.values()].filter(({ hand }) => !hand.bust);
  return safe.length > 0 ? Math.max(...safe.map(({ hand }) => hand.total)) : null;
}

/** Everyone who is closest wins a round. Points are the scores added up. */
export function scoreAfter({ wins, points }: Score, hand: Hand, closest: number | null): Score {
  return { wins: wins + Number(hand.total === closest), points: plus(points, scoreOf(hand)) };
}

/** Over the lesson's finished rounds. Removal takes nothing away. */
export function scoreIn(state: ClassState, pupil: number): Score {
  const before = state.scores.get(pupil) ?? NO_SCORE;
  const hand = phaseOf(state) === "over" && state.round.players.get(pupil)?.hand;
  return hand ? scoreAfter(before, hand, state.round.closest) : before;
}

/** Points break ties. */
export function bestFirst(a: Score, b: Score): number {
  return b.wins - a.wins || b.points - a.points;
}

import { at, leaders } from "../../core/lists.ts";

export const SEATS: readonly number[] = [0, 1, 2];
export const REGULAR_ROUNDS = 5;
export const MAX_ROUNDS = REGULAR_ROUNDS + 20;
export const WINS_NEEDED = 3;

/** Where a game stands between rounds. */
export interface Match {
  readonly round: number;
  readonly wins: readonly number[];
  readonly opener: number;
  /** The seats that can still win the game. */
  readonly playing: readonly number[];
  readonly winners: readonly number[];
}

/** The first of `seats` that comes after `seat`, going round the table. */
export function nextSeat(seats: readonly number[], seat: number): number {
  return seats.find((other) => other > seat) ?? at(seats, 0);
}

export function afterRound(match: Match, winner: number | null): Match {
  const wins = match.wins.map((count, seat) => (seat === winner ? count + 1 : count));
  const decisive = match.round >= REGULAR_ROUNDS || wins.includes(WINS_NEEDED);
  const playing = decisive ? leaders(match.playing, (seat) => at(wins, seat)) : match.playing;
  if (playing.length === 1 || match.round === MAX_ROUNDS) {
    return { round: match.round, wins, opener: match.opener, playing, winners: playing };
  }
  return { round: match.round + 1, wins, opener: nextSeat(playing, match.opener), playing, winners: [] };
}

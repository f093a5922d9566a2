import { earnsLevels, seatOf, type Table } from "./table.ts";

/** What a player has done in a season's games. */
export interface SeasonScore {
  readonly player: string;
  readonly games: number;
  readonly wins: number;
  readonly rounds: number;
  readonly jacks: number;
}

/** What an approved game counts for, once it has finished. Whoever resigned or forfeited keeps only their jacks. */
export function seasonScoresAt(table: Table): SeasonScore[] {
  if (table.status !== "finished" || !earnsLevels(table)) return [];
  const { seats, replaced, position, roundsWon, levels } = table;
  return [...seats.flatMap((seat) => seat?.player ?? []), ...replaced].map((player) => {
    const seat = seatOf(table, player);
    const own = (all: readonly { player: string }[]): number => all.filter((each) => each.player === player).length;
    const wins = Number(position.winners.length === 1 && position.winners[0] === seat);
    return { player, games: 1, wins, rounds: position.left[seat] ? 0 : own(roundsWon), jacks: own(levels) };
  });
}

/** Wins, then DarkhoundJacks, then rounds, then fewer games. */
export function bySeasonRank(a: SeasonScore, b: SeasonScore): number {
  return b.wins - a.wins || b.jacks - a.jacks || b.rounds - a.rounds || a.games - b.games;
}

import { isSlowClock } from "../table/clock.ts";
import type { CutFor } from "../table/cuts.ts";
import type { Score } from "../table/standings.ts";

export const TOURNAMENT_GAME = "darkhound-jack";
export const TABLE_SIZE = 3;
export const MAX_ENTRANTS = 120;
export const MAX_ROUNDS = 12;

export const TOURNAMENT_STATUSES = ["open", "playing", "finished", "cancelled"] as const;

export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

/** Why someone is seated no more. `absent` did not take a seat in time. */
export const EXITS = ["withdrew", "absent", "suspended"] as const;

export interface Entrant {
  readonly player: string;
  readonly out: (typeof EXITS)[number] | null;
}

/** How a table stands, once it has stopped waiting for its players. */
export interface Outcome {
  readonly status: "playing" | "finished" | "cancelled";
  /** The table's, when it ended. A void shows as a later one. */
  readonly seq: number;
  /** Who took their seat. */
  readonly present: readonly string[];
  /** Who never came to play. */
  readonly absent: readonly string[];
  /** Who has resigned or forfeited. */
  readonly left: readonly string[];
  readonly scores: readonly Score[];
  readonly winners: readonly string[];
}

export interface Pairing {
  readonly id: string;
  readonly players: readonly string[];
  /** For the last seat of a final of two: the best of those who are out, who forfeits it. */
  readonly forfeiter?: string;
  readonly outcome?: Outcome;
}

export interface Round {
  readonly final: boolean;
  readonly tables: readonly Pairing[];
  readonly byes: readonly string[];
  /** Who sat it out on holiday, for no point. */
  readonly away?: readonly string[];
}

/** It is stored as JSON, so a field's meaning must not change. */
export interface Tournament {
  readonly id: string;
  readonly name: string;
  /** The GM who opened it. */
  readonly by: string;
  /** With the final. */
  readonly roundCount: number;
  /** It slows with a table that goes on after a break. */
  readonly clock: number;
  readonly cut?: CutFor | undefined;
  /** From the start, in the order of the draw, which settles any tie. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** Those who had missed a seat were once brought back in, since too few were left. */
  readonly recalled?: true;
  /** The one entrant who came to play and was left with nobody to play, if even one was. */
  readonly walkover?: readonly string[];
  /** A GM's reason. */
  readonly cancelled?: string;
}

export function pairingsOf({ rounds }: Tournament): Pairing[] {
  return rounds.flatMap(({ tables }) => tables);
}

export function hasEnded({ outcome }: Pairing): boolean {
  return outcome !== undefined && outcome.status !== "playing";
}

/** One that came to nothing is followed by another. */
export function finalOf({ rounds }: Tournament): Pairing | undefined {
  const last = rounds.at(-1);
  return last?.final && last.tables[0]?.outcome?.status !== "cancelled" ? last.tables[0] : undefined;
}

export function statusOf(tournament: Tournament): TournamentStatus {
  if (tournament.cancelled !== undefined) return "cancelled";
  if (tournament.walkover || finalOf(tournament)?.outcome?.status === "finished") return "finished";
  return tournament.rounds.length > 0 ? "playing" : "open";
}

export function isRunning(tournament: Tournament): boolean {
  return ["open", "playing"].includes(statusOf(tournament));
}

export function championsOf(tournament: Tournament): readonly string[] {
  if (statusOf(tournament) !== "finished") return [];
  return tournament.walkover ?? finalOf(tournament)?.outcome?.winners ?? [];
}

export function entrantOf({ entrants }: Tournament, player: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.player === player);
}

/** Whether its players can be taken to be at their screens. */
export function isLive(tournament: Tournament): boolean {
  return statusOf(tournament) === "playing" && !isSlowClock(tournament.clock);
}

/** Those whose holiday bears on it. */
export function expectedIn(tournament: Tournament): string[] {
  const waits = isSlowClock(tournament.clock) && isRunning(tournament);
  return waits ? tournament.entrants.flatMap(({ player, out }) => (out ? [] : player)) : [];
}

/** Whoever only missed a seat may yet be back. */
export function isStillIn({ out }: Entrant): boolean {
  return out === null || out === "absent";
}

export function mayBeSeated(tournament: Tournament, player: string): boolean {
  const entrant = entrantOf(tournament, player);
  return statusOf(tournament) === "playing" && !!entrant && isStillIn(entrant);
}

/** Whether they could still win one that is in play. */
export function isInContention(tournament: Tournament, player: string): boolean {
  if (!mayBeSeated(tournament, player)) return false;
  const final = finalOf(tournament);
  // Until a final begins, another may take its place.
  return !final?.outcome || (final.players.includes(player) && !final.outcome.left.includes(player));
}

export function withExit(tournament: Tournament, players: readonly string[], out: Entrant["out"]): Tournament {
  const changes = (entrant: Entrant): boolean =>
    players.includes(entrant.player) && entrant.out !== out && (!out || isStillIn(entrant));
  if (!tournament.entrants.some(changes)) return tournament;
  const entrants = tournament.entrants.map((entrant) => (changes(entrant) ? { ...entrant, out } : entrant));
  return { ...tournament, entrants: tournament.rounds.length > 0 ? entrants : entrants.filter(({ out }) => !out) };
}

// What people ask of a tournament.
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { type Seating, seatNextRound } from "./progress.ts";
import {
  entrantOf,
  isRunning,
  isStillIn,
  MAX_ENTRANTS,
  statusOf,
  TABLE_SIZE,
  type Tournament,
  withExit,
} from "./tournament.ts";

type Change = Result<Tournament>;

function unlessRunning(tournament: Tournament): Change | null {
  return isRunning(tournament) ? null : fail("tournament-over");
}

/** After the start, only those who are out can, and they are seated from the next round. */
export function enter(tournament: Tournament, player: string, isGm = false): Change {
  const { entrants, rounds } = tournament;
  const entrant = entrantOf(tournament, player);
  const refusal = unlessRunning(tournament);
  if (refusal || entrant?.out === null) return refusal ?? ok(tournament);
  // They have been free to rule on its games.
  if (isGm && entrant && !isStillIn(entrant)) return fail("entries-closed", message("tournament.gm-withdrew"));
  if (rounds.length > 0)
    return entrant && !rounds.some(({ final }) => final)
      ? ok(withExit(tournament, [player], null))
      : fail("entries-closed");
  if (entrants.length >= MAX_ENTRANTS)
    return fail("tournament-full", message("tournament.full", { max: MAX_ENTRANTS }));
  return ok({ ...tournament, entrants: [...entrants, { player, out: null }] });
}

export function withdraw(tournament: Tournament, player: string): Change {
  return unlessRunning(tournament) ?? ok(withExit(tournament, [player], "withdrew"));
}

/** `lot` gives a random number for the draw. */
export function start(tournament: Tournament, lot: () => number, seating: Seating): Change {
  if (statusOf(tournament) !== "open")
    return unlessRunning(tournament) ?? fail("already-started", message("tournament.started"));
  const count = tournament.entrants.length;
  if (count < TABLE_SIZE) return fail("too-few-entrants");
  const drawn = tournament.entrants.map((entrant) => ({ entrant, lot: lot() })).sort((a, b) => a.lot - b.lot);
  // The best three of more than three must be found first.
  const roundCount = Math.max(tournament.roundCount, count > TABLE_SIZE ? 2 : 1);
  const started = seatNextRound({ ...tournament, roundCount, entrants: drawn.map(({ entrant }) => entrant) }, seating);
  return started.rounds.length > 0 ? ok(started) : fail("too-few-entrants", message("tournament.on-holiday"));
}

export function cancel(tournament: Tournament, reason: string): Change {
  return unlessRunning(tournament) ?? ok({ ...tournament, cancelled: reason });
}
